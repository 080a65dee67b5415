#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "interlin/execution/cluster.hpp"
#include "interlin/execution/encoder.hpp"

namespace interlin {

/// One try to get what lies at an address. It follows redirections and the usual proxy variables.
struct Request {
  std::string url;
  std::string user_agent;
  /// How long the server may be silent.
  std::chrono::seconds patience;
  /// Takes the body, piece by piece. It is also called at least once a second with nothing, so that
  /// it can end the request by throwing.
  std::function<void(std::string_view)> receive;
};

struct Reply {
  /// Empty if the whole body has come.
  std::string problem = {};
  /// HTTP's, or 0 without an answer.
  long status = 0;
  /// Whether the transfer began, and broke off.
  bool is_cut = false;
  /// What `Retry-After` asks for, or 0.
  std::chrono::seconds wait{0};
};

/// What the program around the libraries does for them. A native program and Python differ in this.
struct Host {
  /// Joins the job of several processes that started this one, if one did. Without it, a process is
  /// alone.
  std::function<std::unique_ptr<Cluster>()> join_cluster = nullptr;
  /// Without it, requests go through the system's libcurl.
  std::function<Reply(const Request&)> request = nullptr;
  /// Opens an encoder by its name on the hub, or its folder. Only Python can.
  std::function<std::shared_ptr<Encoder>(const std::string& name, int threads)> load_encoder =
      nullptr;

  static const Host& plain() {
    static const Host host;
    return host;
  }
};

}  // namespace interlin
