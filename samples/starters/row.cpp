#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

using Row = vector<int>;

Row slide(Row row) {
    // en: Return the row after a move to the left. It keeps its length.
    // ko: 왼쪽으로 민 행을 돌려주세요. 길이는 그대로입니다.
    return row;
}

int main() {
    int n;
    cin >> n;
    Row row(n);
    for (int &tile : row) cin >> tile;
    for (int tile : slide(row)) cout << tile << ' ';
    cout << '\n';
}
