#include "judge/cases/cases.h"

#include <numeric>

namespace judge {

bool is_smaller(Input a, Input b) {
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), [](Number x, Number y) {
        return std::abs(x) != std::abs(y) ? std::abs(x) < std::abs(y) : x > y;
    });
}

Cases Cases::pick(const std::vector<size_t>& indices) const {
    Cases picked(arity);
    for (const size_t index : indices) picked.add(input(index), expected[index]);
    return picked;
}

Cases Cases::slice(size_t first, size_t end) const {
    Cases part(arity);
    for (size_t i = first; i < std::min(end, size()); ++i) part.add(input(i), expected[i]);
    return part;
}

Cases Cases::sorted() const {
    std::vector<size_t> order(size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](size_t a, size_t b) { return is_smaller(input(a), input(b)); });
    return pick(order);
}

size_t Cases::rank(Input wanted) const {
    size_t low = 0;
    size_t high = size();
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (is_smaller(input(middle), wanted)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

}  // namespace judge
