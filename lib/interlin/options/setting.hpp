#pragma once

#include <functional>
#include <string>
#include <string_view>

// A remedy often lies in a setting, which is a flag on the command line, a keyword in Python and a
// field in C++. The libraries only mention it, and each front end spells it for its own users.

namespace interlin {

struct Setting {
  /// In lower case, with underscores. One that ends in `()` is a call in the libraries.
  std::string_view name;
  /// Empty where only the name is meant, and `switched_on` for a switch.
  std::string_view value;
};

inline constexpr std::string_view switched_on = "true";

/// The mention of a setting, as a piece of a message.
std::string setting(std::string_view name, std::string_view value = {});

using SettingSpelling = std::function<std::string(const Setting&)>;

/// `keep_tokens = true`
std::string as_field(const Setting& mentioned);

/// `message` with each mention written out.
std::string spell_settings(std::string_view message, const SettingSpelling& spelling);

}  // namespace interlin
