#include <map>

#include <fmt/format.h>

#include "aligner/commands/commands.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

/// Each flag by its short name, with the argument after it if that is no flag.
class PeerFlags {
 public:
  explicit PeerFlags(std::span<const std::string> arguments) {
    static const std::map<std::string, std::string> short_names{
        {"--input", "-i"},          {"--source", "-s"},
        {"--target", "-t"},         {"--reverse", "-r"},
        {"--forward-links", "-f"},  {"--reverse-links", "-r"},
        {"--favor_diagonal", "-d"}, {"--variational_bayes", "-v"},
        {"--priors", "-p"},         {"--forward-scores", "-F"}};
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      const std::string& flag = arguments[index];
      const bool has_value = index + 1 < arguments.size() && !arguments[index + 1].starts_with('-');
      values_[short_names.contains(flag) ? short_names.at(flag) : flag] =
          has_value ? arguments[index + 1] : "";
      are_foreign =
          are_foreign ||
          text::is_among(flag,
                         "-i -s -t -f -r -d -v -I -N -p -F -R --input --reverse --overwrite "
                         "--priors --favor_diagonal --optimize_tension --variational_bayes");
    }
  }

  bool has(const std::string& flag) const { return values_.contains(flag); }
  std::string operator[](const std::string& flag) const {
    return has(flag) ? values_.at(flag) : "";
  }

  bool are_foreign = false;

 private:
  std::map<std::string, std::string> values_;
};

}  // namespace

std::string advise_on_peer_flags(std::span<const std::string> arguments) {
  if (arguments.empty()) return {};
  const bool lacks_command = arguments.front().starts_with('-');
  const PeerFlags flags(arguments);
  if (!(lacks_command && flags.has("-s")) &&
      !(flags.are_foreign && (lacks_command || arguments.front() == "align")))
    return {};
  const bool has_two_files = !flags["-s"].empty() && !flags["-t"].empty();
  const bool is_eflomal = has_two_files || !flags["-r"].empty() || flags.has("--overwrite") ||
                          (flags.has("-f") && !flags.has("-d"));
  std::string ours = has_two_files         ? flags["-s"] + " " + flags["-t"]
                     : flags["-i"].empty() ? "BITEXT"
                                           : flags["-i"];
  if (!is_eflomal) {
    ours += flags.has("-r") ? " --links reverse" : " --links forward";
  } else {
    if (!flags["-f"].empty()) ours += " --forward-links " + flags["-f"];
    if (!flags["-r"].empty()) ours += " --reverse-links " + flags["-r"];
  }
  return fmt::format(
      "These look like {}'s flags. The equivalent is\n  interlin-align align {}\n{}",
      is_eflomal ? "eflomal" : "fast_align", ours,
      is_eflomal ? "Standard output then has links from both directions together, which are better."
                 : "Without --links, both directions are used together, which is better.");
}

}  // namespace interlin::aligner
