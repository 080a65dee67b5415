#include "interlin/options/setting.hpp"

namespace interlin {
namespace {

// Unicode sets these aside for a program's own use.
constexpr std::string_view opening = "\uFDD0";
constexpr std::string_view closing = "\uFDD1";

}  // namespace

std::string setting(std::string_view name, std::string_view value) {
  return std::string(opening).append(name).append("=").append(value).append(closing);
}

std::string as_field(const Setting& mentioned) {
  std::string text(mentioned.name);
  return mentioned.value.empty() ? text : text.append(" = ").append(mentioned.value);
}

std::string spell_settings(std::string_view message, const SettingSpelling& spelling) {
  std::string spelled;
  for (;;) {
    const std::size_t start = message.find(opening);
    const std::size_t equals = message.find('=', start);
    const std::size_t end = message.find(closing, equals);
    if (end == std::string_view::npos) return spelled.append(message);
    spelled += message.substr(0, start);
    spelled += spelling({message.substr(0, equals).substr(start + opening.size()),
                         message.substr(0, end).substr(equals + 1)});
    message.remove_prefix(end + closing.size());
  }
}

}  // namespace interlin
