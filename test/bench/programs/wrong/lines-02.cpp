#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define X first
#define Y second

pair<ll,ll> p[1000005];

int main(){
    ios::sync_with_stdio(0); cin.tie(0);
    int n; cin >> n;
    for(int i=0;i<n;i++) cin >> p[i].X >> p[i].Y;
    sort(p,p+n);
    ll last = 0, res = 0;
    for(int i=0;i<n;i++){
        if(p[i].Y <= last) continue;
        res += p[i].Y - max(last, p[i].X);
        last = p[i].Y;
    }
    cout << res << '\n';
}
