// Line drawing near the hardware's limit: mapped input and a three-pass radix sort.
// It checks nothing. Standard input must be a file that ends with a line end.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <sys/mman.h>
#include <sys/stat.h>

int main() {
  struct stat file;
  fstat(0, &file);
  auto *at = static_cast<char *>(mmap(nullptr, file.st_size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, 0, 0));
  auto next = [&] {
    while (*at < '-') at++;
    bool negative = *at == '-';
    at += negative;
    int value = 0;
    while (*at >= '0') value = value * 10 + (*at++ - '0');
    return negative ? -value : value;
  };

  int count = next();
  auto *from = new uint64_t[count], *to = new uint64_t[count];
  static int slots[3][2048];
  for (int i = 0; i < count; i++) {
    uint32_t start = next() + 1000000000, end = next() + 1000000000;
    from[i] = uint64_t{end} << 32 | start;
    for (int pass = 0; pass < 3; pass++) slots[pass][start >> 11 * pass & 2047]++;
  }
  for (int pass = 0; pass < 3; pass++) {
    int offset = 0;
    for (int &slot : slots[pass]) offset += slot, slot = offset - slot;
    for (int i = 0; i < count; i++) to[slots[pass][uint32_t(from[i]) >> 11 * pass & 2047]++] = from[i];
    std::swap(from, to);
  }

  long long total = 0, reach = 0;
  for (int i = 0; i < count; i++) {
    reach = std::max<long long>(reach, uint32_t(from[i]));
    long long end = std::max<long long>(reach, from[i] >> 32);
    total += end - reach, reach = end;
  }
  std::printf("%lld\n", total);
}
