// A program of its own, because it replaces the allocator.

#include <cstdlib>
#include <new>

#include "../matrix/scenario.hpp"

namespace {
int& allocations() {
    static int count = 0;
    return count;
}
}  // namespace

void* operator new(std::size_t size) {
    ++allocations();
    return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

int main() {
    const int before = allocations();
    const bool ran = scenario::hashes_after(scenario::long_run) == scenario::pinned_long;
    const int during = allocations() - before;
    ::operator delete(::operator new(1));  // Shows that the counter counts.
    return ran && during == 0 && allocations() == before + 1 ? 0 : 1;
}
