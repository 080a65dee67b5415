#pragma once

#include <memory>
#include <string>

#include "interlin/aligner/alignments.hpp"

// Files of `i-j` links, from any aligner. A line that holds its tokens too is read by those.

namespace interlin::aligner {

/// A bitext with its links, in flat memory.
class LinkedBitext {
 public:
  LinkedBitext(const Bitext& bitext, const std::string& links_path);
  ~LinkedBitext();

  /// The next few hundred pairs; none at the end. Throws Error for links that do not fit.
  Alignments next();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct SymmetrizeOptions {
  Symmetrization method = Symmetrization::grow_diag_final_and;
  std::string encoding = {};
};

inline OptionTable table_of(SymmetrizeOptions& options) {
  return {option::choice("method", options.method, symmetrization_names, "how to merge"),
          option::encoding(options.encoding)};
}

void symmetrize_files(const std::string& forward, const std::string& reverse,
                      const std::string& output, const SymmetrizeOptions& options = {},
                      const Execution& execution = {});

/// Carries a bitext's links `to` another tokenisation of the same text. If that one skips bad
/// lines, a pair whose texts differ gets no links.
void retokenize(const Bitext& bitext, const std::string& links_path, const Bitext& to,
                const std::string& output, const Execution& execution = {});

}  // namespace interlin::aligner
