#include <bits/stdc++.h>
using namespace std;
typedef vector<vector<int>> vvi;
int N, MAX = 0;

void dfs(vvi v, int dir, int cnt)
{
    for (int i = 0; i < N; i++)
    {
        stack<pair<int, bool>> s;
        if (dir == 0)
        {
            for (int j = 0; j < N; j++)
            {
                if (v[i][j] == 0) continue;
                if (!s.empty() && s.top().first == v[i][j] && !s.top().second)
                {
                    s.pop();
                    s.push({v[i][j] * 2, true});
                }
                else s.push({v[i][j], false});
                v[i][j] = 0;
            }
            while (!s.empty())
            {
                v[i][s.size() - 1] = s.top().first;
                s.pop();
            }
        }
        if (dir == 1)
        {
            for (int j = N - 1; j >= 0; j--)
            {
                if (v[i][j] == 0) continue;
                if (!s.empty() && s.top().first == v[i][j] && !s.top().second)
                {
                    s.pop();
                    s.push({v[i][j] * 2, true});
                }
                else s.push({v[i][j], false});
                v[i][j] = 0;
            }
            while (!s.empty())
            {
                v[i][N - s.size()] = s.top().first;
                s.pop();
            }
        }
        if (dir == 2)
        {
            for (int j = 0; j < N; j++)
            {
                if (v[j][i] == 0) continue;
                if (!s.empty() && s.top().first == v[j][i] && !s.top().second)
                {
                    s.pop();
                    s.push({v[j][i] * 2, true});
                }
                else s.push({v[j][i], false});
                v[j][i] = 0;
            }
            while (!s.empty())
            {
                v[s.size() - 1][i] = s.top().first;
                s.pop();
            }
        }
        if (dir == 3)
        {
            for (int j = N - 1; j >= 0; j--)
            {
                if (v[j][i] == 0) continue;
                if (!s.empty() && s.top().first == v[j][i] && !s.top().second)
                {
                    s.pop();
                    s.push({v[j][i] * 2, true});
                }
                else s.push({v[j][i], false});
                v[j][i] = 0;
            }
            while (!s.empty())
            {
                v[N - s.size()][i] = s.top().first;
                s.pop();
            }
        }
    }
    if (cnt == 5)
    {
        for (auto &r : v)
            for (int x : r) MAX = max(MAX, x);
        return;
    }
    for (int i = 0; i < 4; i++)
        dfs(v, i, cnt + 1);
}

int main()
{
    cin >> N;
    vvi v(N, vector<int>(N));
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            cin >> v[i][j];
    for (int i = 0; i < 4; i++)
        dfs(v, i, 1);
    cout << MAX;
}
