#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int face[6] = {5, 3, 4, 1, 2, 0};

int findIdx(vector<vector<int>> dice, int k, int num) {
    for (int i = 0; i < 6; i++) {
        if (dice[k][i] == num) return i;
    }
    return -1;
}

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);

    int n;
    cin >> n;
    vector<vector<int>> dice(n, vector<int>(6));
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < 6; j++) cin >> dice[i][j];
    }

    int result = 0;
    for (int i = 0; i < 6; i++) {
        int num = dice[0][i];
        int sum = 0;
        for (int k = 0; k < n; k++) {
            int b = findIdx(dice, k, num);
            int t = face[b];
            int m = 0;
            for (int j = 0; j < 6; j++) {
                if (j != b && j != t) m = max(m, dice[k][j]);
            }
            sum += m;
            num = dice[k][t];
        }
        result = max(result, sum);
    }
    cout << result << '\n';
}
