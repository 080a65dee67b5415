#include "tagger/treebanks/download.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <exception>
#include <memory>
#include <new>
#include <thread>

#include <curl/curl.h>
#include <dlfcn.h>
#include <sha1.h>

#include <fmt/core.h>

#include "interlin/error.hpp"

namespace interlin::tagger {
namespace {

constexpr long connect_seconds = 30;
/// A transfer that stands still for so long is given up.
constexpr long stalled_seconds = 60;
constexpr long most_redirects = 5;
constexpr int most_tries = 4;
/// A server that asks for a longer wait is not tried again.
constexpr std::chrono::seconds longest_wait{120};
/// GitHub holds no file over 100 MiB.
constexpr std::size_t most_bytes = std::size_t{512} << 20;

/// A function of libcurl. That brings some thirty libraries along, so it is loaded only for a
/// download.
template <class Function>
Function* from_curl(const char* name) {
  static void* const library = dlopen("libcurl.so.4", RTLD_NOW);
  void* const function = library == nullptr ? nullptr : dlsym(library, name);
  if (function == nullptr) throw Error("libcurl is missing; install the package libcurl4");
  return reinterpret_cast<Function*>(function);
}

struct Transfer {
  Progress& progress;
  std::string body = {};
  std::size_t reported = 0;
  std::exception_ptr problem = {};
};

std::size_t receive(char* bytes, std::size_t /*size*/, std::size_t count, void* self) {
  Transfer& transfer = *static_cast<Transfer*>(self);
  try {
    if (transfer.body.size() + count > most_bytes) {
      throw Error(fmt::format("it is larger than the limit of {} MiB", most_bytes >> 20));
    }
    transfer.body.append(bytes, count);
    return count;
  } catch (...) {
    transfer.problem = std::current_exception();
    return 0;
  }
}

/// Called at least once a second, so that the work can be stopped while nothing arrives.
int report(void* self, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
  Transfer& transfer = *static_cast<Transfer*>(self);
  try {
    transfer.progress.advance(transfer.body.size() - transfer.reported);
    transfer.reported = transfer.body.size();
    return 0;
  } catch (...) {
    transfer.problem = std::current_exception();
    return 1;
  }
}

/// Whether the same request may succeed later.
bool is_transient(CURLcode status, long http_status) {
  if (status == CURLE_HTTP_RETURNED_ERROR) {
    return std::ranges::count(std::array{408L, 429L, 500L, 502L, 503L, 504L}, http_status) > 0;
  }
  return status == CURLE_PARTIAL_FILE || status == CURLE_RECV_ERROR ||
         status == CURLE_GOT_NOTHING || status == CURLE_HTTP2_STREAM;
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

std::string download(const std::string& url, Progress& progress) {
  const auto open = from_curl<decltype(curl_easy_init)>("curl_easy_init");
  const auto close = from_curl<decltype(curl_easy_cleanup)>("curl_easy_cleanup");
  const auto set_option = from_curl<decltype(curl_easy_setopt)>("curl_easy_setopt");
  const auto perform = from_curl<decltype(curl_easy_perform)>("curl_easy_perform");
  const auto describe = from_curl<decltype(curl_easy_strerror)>("curl_easy_strerror");
  const auto get = from_curl<decltype(curl_easy_getinfo)>("curl_easy_getinfo");
  const std::unique_ptr<CURL, decltype(close)> curl(open(), close);
  if (!curl) throw std::bad_alloc();
  Transfer transfer{progress};
  std::array<char, CURL_ERROR_SIZE> reason{};
  const auto set = [&](CURLoption option, auto value) { set_option(curl.get(), option, value); };
  set(CURLOPT_URL, url.c_str());
  set(CURLOPT_USERAGENT, "interlin");
  set(CURLOPT_DEFAULT_PROTOCOL, "https");
  set(CURLOPT_FOLLOWLOCATION, 1L);
  set(CURLOPT_MAXREDIRS, most_redirects);
  set(CURLOPT_FAILONERROR, 1L);
  set(CURLOPT_ACCEPT_ENCODING, "");
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_CONNECTTIMEOUT, connect_seconds);
  set(CURLOPT_LOW_SPEED_LIMIT, 1L);
  set(CURLOPT_LOW_SPEED_TIME, stalled_seconds);
  set(CURLOPT_ERRORBUFFER, reason.data());
  set(CURLOPT_WRITEFUNCTION, receive);
  set(CURLOPT_WRITEDATA, &transfer);
  set(CURLOPT_NOPROGRESS, 0L);
  set(CURLOPT_XFERINFOFUNCTION, report);
  set(CURLOPT_XFERINFODATA, &transfer);
  for (int tries = 1;; ++tries) {
    const CURLcode status = perform(curl.get());
    if (transfer.problem) std::rethrow_exception(transfer.problem);
    if (status == CURLE_OK) return std::move(transfer.body);
    const std::string problem = reason[0] != '\0' ? reason.data() : describe(status);
    long http_status = 0;
    curl_off_t asked_seconds = 0;
    get(curl.get(), CURLINFO_RESPONSE_CODE, &http_status);
    get(curl.get(), CURLINFO_RETRY_AFTER, &asked_seconds);
    const std::chrono::seconds wait(asked_seconds > 0 ? asked_seconds : 1 << (tries - 1));
    if (tries == most_tries || !is_transient(status, http_status)) throw Error(problem);
    if (wait > longest_wait)
      throw Error(fmt::format("{}; the server asks to try again in {} s", problem, wait.count()));
    progress.note(fmt::format("{}; trying again in {} s", problem, wait.count()));
    wait_for(wait, progress);
    transfer.body.clear();
    transfer.reported = 0;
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
