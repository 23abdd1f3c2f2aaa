#include <iostream>
#include <vector>
using namespace std;

vector<int> L, R;

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n;
    cin >> n;
    for (int i = 0; i < n; i++)
    {
        int x, y;
        cin >> x >> y;
        bool found = false;
        // 이미 그은 선과 겹치면 늘려준다
        for (int j = 0; j < L.size(); j++)
        {
            if (x <= R[j] && L[j] <= y)
            {
                if (x < L[j]) L[j] = x;
                if (y > R[j]) R[j] = y;
                found = true;
                break;
            }
        }
        if (!found)
        {
            L.push_back(x);
            R.push_back(y);
        }
    }

    long long sum = 0;
    for (int i = 0; i < L.size(); i++) sum += R[i] - L[i];
    cout << sum << '\n';
    return 0;
}
