#pragma once

#include <memory>
#include <string>
#include <string_view>

struct sb_stemmer;

namespace interlin::text {

/// Snowball's stemmer for a language. For one thread.
class Stemmer {
 public:
  Stemmer() = default;
  /// `language` is a code such as "de". There may be no stemmer for it, and a build without
  /// libstemmer has none.
  explicit Stemmer(const std::string& language);

  explicit operator bool() const { return stemmer_ != nullptr; }
  /// Many stemmers also take off endings that make new words, as "-ation" does.
  bool only_inflects() const { return only_inflects_; }
  /// For a word in small letters. Empty without a stemmer.
  std::string stem(std::string_view word) const;

 private:
  std::shared_ptr<sb_stemmer> stemmer_;
  bool only_inflects_ = false;
};

}  // namespace interlin::text
