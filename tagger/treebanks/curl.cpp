#include "tagger/treebanks/curl.hpp"

#include <array>
#include <exception>
#include <memory>
#include <new>

#include <curl/curl.h>

#include "interlin/error.hpp"
#include "interlin/system/system.hpp"

namespace interlin::tagger {
namespace {

constexpr long most_redirects = 5;

/// A function of libcurl. That brings some thirty libraries along, so it is loaded only for a
/// download.
template <class Function>
Function* from_curl(const char* name) {
  void* const function = system::curl_function(name);
  if (function == nullptr) throw Error("libcurl is missing; install the package libcurl4");
  return reinterpret_cast<Function*>(function);
}

struct Transfer {
  const Request& request;
  std::exception_ptr problem = {};

  /// No exception may pass through libcurl.
  bool pass_on(std::string_view bytes) {
    try {
      request.receive(bytes);
    } catch (...) {
      problem = std::current_exception();
    }
    return !problem;
  }
};

std::size_t receive(char* bytes, std::size_t /*size*/, std::size_t count, void* self) {
  return static_cast<Transfer*>(self)->pass_on({bytes, count}) ? count : 0;
}

int report(void* self, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
  return static_cast<Transfer*>(self)->pass_on({}) ? 0 : 1;
}

}  // namespace

Reply request_with_curl(const Request& request) {
  const auto open = from_curl<decltype(curl_easy_init)>("curl_easy_init");
  const auto close = from_curl<decltype(curl_easy_cleanup)>("curl_easy_cleanup");
  const auto set_option = from_curl<decltype(curl_easy_setopt)>("curl_easy_setopt");
  const auto perform = from_curl<decltype(curl_easy_perform)>("curl_easy_perform");
  const auto describe = from_curl<decltype(curl_easy_strerror)>("curl_easy_strerror");
  const auto get = from_curl<decltype(curl_easy_getinfo)>("curl_easy_getinfo");
  const std::unique_ptr<CURL, decltype(close)> curl(open(), close);
  if (!curl) throw std::bad_alloc();
  Transfer transfer{request};
  std::array<char, CURL_ERROR_SIZE> reason{};
  const auto set = [&](CURLoption option, auto value) { set_option(curl.get(), option, value); };
  set(CURLOPT_URL, request.url.c_str());
  set(CURLOPT_USERAGENT, request.user_agent.c_str());
  set(CURLOPT_FOLLOWLOCATION, 1L);
  set(CURLOPT_MAXREDIRS, most_redirects);
  set(CURLOPT_FAILONERROR, 1L);
  set(CURLOPT_ACCEPT_ENCODING, "");
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_CONNECTTIMEOUT, static_cast<long>(request.patience.count()));
  set(CURLOPT_LOW_SPEED_LIMIT, 1L);
  set(CURLOPT_LOW_SPEED_TIME, static_cast<long>(request.patience.count()));
  set(CURLOPT_ERRORBUFFER, reason.data());
  set(CURLOPT_WRITEFUNCTION, receive);
  set(CURLOPT_WRITEDATA, &transfer);
  set(CURLOPT_NOPROGRESS, 0L);
  set(CURLOPT_XFERINFOFUNCTION, report);
  set(CURLOPT_XFERINFODATA, &transfer);
  const CURLcode result = perform(curl.get());
  if (transfer.problem) std::rethrow_exception(transfer.problem);
  if (result == CURLE_OK) return {};
  Reply reply{.problem = reason[0] != '\0' ? reason.data() : describe(result),
              .is_cut = result == CURLE_PARTIAL_FILE || result == CURLE_RECV_ERROR ||
                        result == CURLE_GOT_NOTHING || result == CURLE_HTTP2_STREAM};
  curl_off_t asked_seconds = 0;
  get(curl.get(), CURLINFO_RESPONSE_CODE, &reply.status);
  get(curl.get(), CURLINFO_RETRY_AFTER, &asked_seconds);
  reply.wait = std::chrono::seconds(asked_seconds);
  return reply;
}

}  // namespace interlin::tagger
