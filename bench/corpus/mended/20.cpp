#include<iostream>
#include<vector>
#include<algorithm>
using namespace std;
int n;
long long board[25][25];
long long res;
void cp(long long a[25][25], long long b[25][25]){
	for(int i=0;i<n;i++) for(int j=0;j<n;j++) a[i][j]=b[i][j];
}
void go_up(){
	for(int i=0;i<n;i++){
		vector<long long> v;
		for(int j=0;j<n;j++){
			if(board[j][i]!=0) v.push_back(board[j][i]);
		}
		int c=0;
		for(int k=0;k<v.size();k++){
			if(k+1<v.size() && v[k]==v[k+1]){
				board[c][i]=v[k]+v[k+1];
				k++;
			}
			else board[c][i]=v[k];
			c++;
		}
		for(;c<n;c++) board[c][i]=0;
	}
}
void go_down(){
	for(int i=0;i<n;i++){
		vector<long long> v;
		for(int j=n-1;j>=0;j--){
			if(board[j][i]!=0) v.push_back(board[j][i]);
		}
		int c=0;
		for(int k=0;k<v.size();k++){
			if(k+1<v.size() && v[k]==v[k+1]){
				board[n-1-c][i]=v[k]+v[k+1];
				k++;
			}
			else board[n-1-c][i]=v[k];
			c++;
		}
		for(;c<n;c++) board[n-1-c][i]=0;
	}
}
void go_left(){
	for(int i=0;i<n;i++){
		vector<long long> v;
		for(int j=0;j<n;j++){
			if(board[i][j]!=0) v.push_back(board[i][j]);
		}
		int c=0;
		for(int k=0;k<v.size();k++){
			if(k+1<v.size() && v[k]==v[k+1]){
				board[i][c]=v[k]+v[k+1];
				k++;
			}
			else board[i][c]=v[k];
			c++;
		}
		for(;c<n;c++) board[i][c]=0;
	}
}
void go_right(){
	for(int i=0;i<n;i++){
		vector<long long> v;
		for(int j=n-1;j>=0;j--){
			if(board[i][j]!=0) v.push_back(board[i][j]);
		}
		int c=0;
		for(int k=0;k<v.size();k++){
			if(k+1<v.size() && v[k]==v[k+1]){
				board[i][n-1-c]=v[k]+v[k+1];
				k++;
			}
			else board[i][n-1-c]=v[k];
			c++;
		}
		for(;c<n;c++) board[i][n-1-c]=0;
	}
}
long long findmax(){
	long long m=0;
	for(int i=0;i<n;i++) for(int j=0;j<n;j++) m=max(m,board[i][j]);
	return m;
}
void bt(int k){
	if(k==5){
		res=max(res,findmax());
		return;
	}
	long long save[25][25];
	cp(save,board);

	go_up();
	bt(k+1);
	cp(board,save);

	go_down();
	bt(k+1);
	cp(board,save);

	go_left();
	bt(k+1);
	cp(board,save);

	go_right();
	bt(k+1);
	cp(board,save);
}
int main(){
	cin>>n;
	for(int i=0;i<n;i++) for(int j=0;j<n;j++) cin>>board[i][j];
	bt(0);
	cout<<res;
}
