#include "interlin/hmm/dense_transitions.hpp"

namespace interlin::hmm {

template <class Number>
DenseTransitions<Number>::DenseTransitions(std::size_t states, std::span<const Number> weights)
    : states_(states), weights_(weights.begin(), weights.end()), transposed_(weights.size()) {
  if (weights.size() != states * states) throw Error("a transition matrix must be square");
  for (std::size_t from = 0; from < states; ++from) {
    for (std::size_t to = 0; to < states; ++to) transposed_[to * states + from] = (*this)(from, to);
  }
}

template class DenseTransitions<float>;
template class DenseTransitions<double>;

}  // namespace interlin::hmm
