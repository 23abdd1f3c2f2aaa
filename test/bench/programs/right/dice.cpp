#include <bits/stdc++.h>
using namespace std;

int main() {
  const int opposite[] = {5, 3, 4, 1, 2, 0};
  int n, best = 0;
  cin >> n;
  vector<array<int, 6>> dice(n);
  for (auto &die : dice)
    for (int &number : die) cin >> number;
  for (int first = 1; first <= 6; first++) {
    int bottom = first, total = 0;
    for (auto &die : dice) {
      int top = die[opposite[find(die.begin(), die.end(), bottom) - die.begin()]], side = 6;
      while (side == bottom || side == top) side--;
      total += side;
      bottom = top;
    }
    best = max(best, total);
  }
  cout << best << '\n';
}
