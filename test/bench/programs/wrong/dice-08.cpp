#include <iostream>
using namespace std;

int top_[7], sum[7];

int main()
{
    int n;
    cin >> n;
    for (int i = 1; i <= 6; i++) top_[i] = i;

    while (n--)
    {
        int f[6];
        for (int i = 0; i < 6; i++) cin >> f[i];

        for (int i = 1; i <= 6; i++)
        {
            int b = top_[i], t;
            if (b == f[0]) t = f[5];
            else if (b == f[1]) t = f[3];
            else if (b == f[2]) t = f[4];
            else if (b == f[3]) t = f[1];
            else if (b == f[4]) t = f[2];
            else t = f[0];

            if (b != 6 && t != 6) sum[i] += 6;
            else if (b != 5 || t != 5) sum[i] += 5;
            else sum[i] += 4;
            top_[i] = t;
        }
    }

    int ans = 0;
    for (int i = 1; i <= 6; i++)
        if (sum[i] > ans) ans = sum[i];
    cout << ans;
}
