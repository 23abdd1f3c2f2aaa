#include <bits/stdc++.h>
using namespace std;

int getMax(int up, int down){
    if(up == 6 && down == 5) return 4;
    if(up == 6 || down == 6) return 5;
    return 6;
}

int main(){
    ios::sync_with_stdio(0); cin.tie(0);
    int n; cin >> n;
    vector<vector<int>> v(n, vector<int>(6));
    for(auto &d : v) for(auto &x : d) cin >> x;

    map<int,int> m = {{0,5},{1,3},{2,4},{3,1},{4,2},{5,0}};
    int res = 0;
    for(int t = 1; t <= 6; t++){
        int down = t, sum = 0;
        for(auto &d : v){
            int p = find(d.begin(), d.end(), down) - d.begin();
            int up = d[m[p]];
            sum += getMax(up, down);
            down = up;
        }
        res = max(res, sum);
    }
    cout << res;
}
