#pragma once

#include <string>
#include <string_view>

namespace interlin::tagger {

/// Turns a form into its lemma by rewriting both ends: "ge" and "t" become "" and "en" in "gesagt".
struct Edit {
  std::string_view old_start;
  std::string_view new_start;
  std::string_view old_end;
  std::string_view new_end;

  /// The one that keeps the longest stretch that the two share. Its views are of the arguments.
  static Edit between(std::string_view form, std::string_view lemma);
  /// From what `name` gave. The views are of that.
  static Edit named(std::string_view name);
  /// The four parts, with tabs between them.
  std::string name() const;

  /// Whether it leaves something of the form.
  bool fits(std::string_view form) const {
    return form.size() > old_start.size() + old_end.size() && form.starts_with(old_start) &&
           form.ends_with(old_end);
  }
  std::string apply(std::string_view form) const;
};

/// Whether the edit supplies nearly all of a lemma, as that from "pu" to "pouvoir" does for "lu".
/// Only a lemma that has been seen may rest on so little, or one that lists morphemes, as Korean's
/// do.
bool is_made_up(std::string_view lemma, const Edit& edit);

}  // namespace interlin::tagger
