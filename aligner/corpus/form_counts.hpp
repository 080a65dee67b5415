#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "interlin/execution/cluster.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::aligner {

/// How often each form occurs on one side of a corpus. When its memory is full it forgets the
/// rarest forms; the model then treats those as it treats any word that it has not seen.
class FormCounts {
 public:
  /// `memory_bytes` is for the words of the model that will be made from these counts too.
  explicit FormCounts(std::size_t memory_bytes = SIZE_MAX) : memory_bytes_(memory_bytes) {}

  void add(std::string_view form, std::uint64_t count);
  template <class Count>
  void add(const text::StringList& forms, std::span<const Count> counts) {
    for (std::size_t form = 0; form < forms.size(); ++form) {
      if (counts[form] > 0) add(forms[form], counts[form]);
    }
  }
  /// Makes these the counts of all ranks' text.
  void share(Cluster& cluster);

  void forget_if(bool (*is_unwanted)(std::string_view form, std::size_t count));

  const text::Vocabulary& forms() const { return forms_; }
  std::uint64_t count(text::WordId form) const { return counts_[form]; }
  std::uint64_t token_count() const { return token_count_; }
  /// Whether it has had to forget any.
  bool overflowed() const { return overflowed_; }

 private:
  void forget_rarer_half();

  std::size_t memory_bytes_;
  std::size_t used_bytes_ = 0;
  text::Vocabulary forms_;
  std::vector<std::uint64_t> counts_;
  std::uint64_t token_count_ = 0;
  bool overflowed_ = false;
};

}  // namespace interlin::aligner
