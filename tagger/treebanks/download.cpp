#include "tagger/treebanks/download.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <thread>

#include <sha1.h>

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "tagger/treebanks/curl.hpp"

namespace interlin::tagger {
namespace {

constexpr std::chrono::seconds patience{60};
constexpr int most_tries = 4;
/// A server that asks for a longer wait is not tried again.
constexpr std::chrono::seconds longest_wait{120};
/// GitHub holds no file over 100 MiB.
constexpr std::size_t most_bytes = std::size_t{512} << 20;

/// Whether the same request may succeed later.
bool is_transient(const Reply& reply) {
  return reply.is_cut ||
         std::ranges::count(std::array{408L, 429L, 500L, 502L, 503L, 504L}, reply.status) > 0;
}

/// Gives `progress` the chance to stop the work meanwhile.
void wait_for(std::chrono::seconds time, Progress& progress) {
  const auto end = std::chrono::steady_clock::now() + time;
  while (std::chrono::steady_clock::now() < end) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    progress.advance(0);
  }
}

}  // namespace

std::string download(const std::string& url, const Execution& execution) {
  Progress& progress = *execution.progress;
  std::string body;
  const auto receive = [&](std::string_view bytes) {
    if (body.size() + bytes.size() > most_bytes)
      throw Error(fmt::format("it is larger than the limit of {} MiB", most_bytes >> 20));
    body += bytes;
    progress.advance(bytes.size());
  };
  const Request request{url.find("://") == std::string::npos ? "https://" + url : url, "interlin",
                        patience, receive};
  const auto& ask = execution.host->request;
  for (int tries = 1;; ++tries) {
    const Reply reply = ask ? ask(request) : request_with_curl(request);
    if (reply.problem.empty()) return body;
    const auto wait = reply.wait.count() > 0 ? reply.wait : std::chrono::seconds(1 << (tries - 1));
    if (tries == most_tries || !is_transient(reply)) throw Error(reply.problem);
    if (wait > longest_wait)
      throw Error(
          fmt::format("{}; the server asks to try again in {} s", reply.problem, wait.count()));
    progress.note(fmt::format("{}; trying again in {} s", reply.problem, wait.count()));
    wait_for(wait, progress);
    body.clear();
  }
}

std::string git_hash(std::string_view content) {
  SHA1_CTX context;
  SHA1Init(&context);
  const std::string header = fmt::format("blob {}", content.size()) + '\0';
  for (const std::string_view part : {std::string_view(header), content}) {
    SHA1Update(&context, reinterpret_cast<const std::uint8_t*>(part.data()), part.size());
  }
  std::array<char, SHA1_DIGEST_STRING_LENGTH> digits{};
  return SHA1End(&context, digits.data());
}

}  // namespace interlin::tagger
