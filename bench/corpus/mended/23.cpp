#include <bits/stdc++.h>
using namespace std;

int board1[21][21];
int board2[21][21];
int tilted[21];
int n;

void rot(){
  int tmp[21][21];
  for(int i = 0; i < n; i++)
    for(int j = 0; j < n; j++)
      tmp[i][j] = board2[i][j];
  for(int i = 0; i < n; i++)
    for(int j = 0; j < n; j++)
      board2[i][j] = tmp[n-1-j][i];
}

void tilt(int dir){
  for(int i = 0; i < dir; i++) rot();
  for(int i = 0; i < n; i++){
    fill(tilted, tilted+21, 0);
    int idx = 0;
    for(int j = 0; j < n; j++){
      if(board2[i][j] == 0) continue;
      if(tilted[idx] == 0) tilted[idx] = board2[i][j];
      else if(tilted[idx] == board2[i][j]) tilted[idx++] *= 2;
      else tilted[++idx] = board2[i][j];
    }
    for(int j = 0; j < n; j++) board2[i][j] = tilted[j];
  }
  for(int i = dir; i < 4; i++) rot();
}

int main(void){
  ios::sync_with_stdio(0);
  cin.tie(0);
  cin >> n;
  for(int i = 0; i < n; i++)
    for(int j = 0; j < n; j++)
      cin >> board1[i][j];
  int mx = 0;
  for(int tmp = 0; tmp < (1 << 10); tmp++){
    int brute = tmp;
    memcpy(board2, board1, sizeof board1);
    for(int i = 0; i < 5; i++){
      tilt(brute & 3);
      brute >>= 2;
    }
    for(int i = 0; i < n; i++)
      for(int j = 0; j < n; j++)
        mx = max(mx, board2[i][j]);
  }
  cout << mx;
}
