#include <iostream>
#include <vector>
#include <cstring>
#define endl "\n"
#define MAX 20
using namespace std;

int N, Answer;
int MAP[MAX][MAX], C_MAP[MAX][MAX];
bool Visit[MAX][MAX];
vector<int> Select;

void Copy_Map()
{
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            C_MAP[i][j] = MAP[i][j];
}

void Move_Right()
{
    for (int i = 0; i < N; i++)
    {
        for (int j = N - 2; j >= 0; j--)
        {
            for (int k = j; k < N - 1; k++)
            {
                if (C_MAP[i][k] == 0) break;
                if (C_MAP[i][k + 1] == 0)
                {
                    swap(C_MAP[i][k], C_MAP[i][k + 1]);
                    continue;
                }
                if (C_MAP[i][k + 1] == C_MAP[i][k] && Visit[i][k + 1] == false)
                {
                    C_MAP[i][k + 1] = C_MAP[i][k + 1] * 2;
                    C_MAP[i][k] = 0;
                    Visit[i][k + 1] = true;
                }
                break;
            }
        }
    }
}

void Move_Left()
{
    for (int i = 0; i < N; i++)
    {
        for (int j = 1; j < N; j++)
        {
            for (int k = j; k > 0; k--)
            {
                if (C_MAP[i][k] == 0) break;
                if (C_MAP[i][k - 1] == 0)
                {
                    swap(C_MAP[i][k], C_MAP[i][k - 1]);
                    continue;
                }
                if (C_MAP[i][k - 1] == C_MAP[i][k] && Visit[i][k - 1] == false)
                {
                    C_MAP[i][k - 1] = C_MAP[i][k - 1] * 2;
                    C_MAP[i][k] = 0;
                    Visit[i][k - 1] = true;
                }
                break;
            }
        }
    }
}

void Move_Down()
{
    for (int i = 0; i < N; i++)
    {
        for (int j = N - 2; j >= 0; j--)
        {
            for (int k = j; k < N - 1; k++)
            {
                if (C_MAP[k][i] == 0) break;
                if (C_MAP[k + 1][i] == 0)
                {
                    swap(C_MAP[k][i], C_MAP[k + 1][i]);
                    continue;
                }
                if (C_MAP[k + 1][i] == C_MAP[k][i] && Visit[k + 1][i] == false)
                {
                    C_MAP[k + 1][i] = C_MAP[k + 1][i] * 2;
                    C_MAP[k][i] = 0;
                    Visit[k + 1][i] = true;
                }
                break;
            }
        }
    }
}

void Move_Up()
{
    for (int i = 0; i < N; i++)
    {
        for (int j = 1; j < N; j++)
        {
            for (int k = j; k > 0; k--)
            {
                if (C_MAP[k][i] == 0) break;
                if (C_MAP[k - 1][i] == 0)
                {
                    swap(C_MAP[k][i], C_MAP[k - 1][i]);
                    continue;
                }
                if (C_MAP[k - 1][i] == C_MAP[k][i] && Visit[k - 1][i] == false)
                {
                    C_MAP[k - 1][i] = C_MAP[k - 1][i] * 2;
                    C_MAP[k][i] = 0;
                    Visit[k - 1][i] = true;
                }
                break;
            }
        }
    }
}

void Play_Game()
{
    Copy_Map();
    memset(Visit, false, sizeof(Visit));
    for (int i = 0; i < Select.size(); i++)
    {
        int Dir = Select[i];
        if (Dir == 0) Move_Right();
        else if (Dir == 1) Move_Left();
        else if (Dir == 2) Move_Down();
        else if (Dir == 3) Move_Up();
    }
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (C_MAP[i][j] > Answer) Answer = C_MAP[i][j];
}

void Select_Direction(int Cnt)
{
    if (Cnt == 5)
    {
        Play_Game();
        return;
    }
    for (int i = 0; i < 4; i++)
    {
        Select.push_back(i);
        Select_Direction(Cnt + 1);
        Select.pop_back();
    }
}

int main(void)
{
    cin >> N;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            cin >> MAP[i][j];
    Select_Direction(0);
    cout << Answer << endl;
    return 0;
}
