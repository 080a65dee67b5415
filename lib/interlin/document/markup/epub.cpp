#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <fmt/format.h>

#include "interlin/document/markup/html.hpp"
#include "interlin/document/readers.hpp"
#include "interlin/io/text_source.hpp"
#include "interlin/io/zip_archive.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::document {
namespace {

/// A URL's path, with a byte for each `%20`.
std::string path_of_url(std::string_view url) {
  std::string path;
  for (std::size_t at = 0; at < url.size(); ++at) {
    const bool is_escape = url[at] == '%' && at + 2 < url.size() &&
                           absl::ascii_isxdigit(url[at + 1]) && absl::ascii_isxdigit(url[at + 2]);
    path += is_escape ? absl::HexStringToBytes(std::string(url.substr(at + 1, 2)))
                      : std::string(1, url[at]);
    if (is_escape) at += 2;
  }
  return path;
}

/// The path that `url` names in the file at `path`.
std::string beside(const std::filesystem::path& path, std::string_view url) {
  return (path.parent_path() / path_of_url(url)).lexically_normal().generic_string();
}

/// The paths of a book's pages, once each, in the order of its spine. The table of contents is not
/// among them.
std::vector<std::string> spine_of(const io::ZipArchive& archive, const std::string& name) {
  std::string package;
  io::for_each_element(archive.open("META-INF/container.xml"), name,
                       [&](std::string_view element, const XmlAttributes& attributes) {
                         if (element == "rootfile" && package.empty())
                           package = attributes["full-path"];
                       });
  std::map<std::string, std::string> pages;
  std::vector<std::string> order;
  io::for_each_element(
      archive.open(package), name, [&](std::string_view element, const XmlAttributes& attributes) {
        if (element == "itemref") order.emplace_back(attributes["idref"]);
        if (element == "item" && !text::is_among("nav", attributes["properties"]) &&
            attributes["media-type"].find("ml") != std::string_view::npos) {
          pages[std::string(attributes["id"])] = beside(package, attributes["href"]);
        }
      });
  std::vector<std::string> spine;
  std::set<std::string> seen;
  for (const std::string& id : order) {
    if (pages.contains(id) && seen.insert(pages[id]).second) spine.push_back(pages[id]);
  }
  return spine;
}

}  // namespace

Document read_epub(std::string_view bytes, const std::string& name, Allowance allowance) {
  const io::ZipArchive archive(bytes, name, most_document_bytes);
  HtmlReader reader(name, std::move(allowance));
  std::size_t unpacked = 0;
  const auto unpack = [&](const std::string& path) {
    std::string content = io::read_all(*archive.open(path));
    unpacked += content.size();
    if (unpacked > most_document_bytes) {
      throw Error(fmt::format("{}: unpacks to more than the limit of {} MiB; split it", name,
                              most_document_bytes >> 20));
    }
    return content;
  };
  for (const std::string& path : spine_of(archive, name)) {
    std::string page = unpack(path);
    if (page.starts_with("\xFF\xFE") || page.starts_with("\xFE\xFF"))
      page = io::decode(page, "UTF-16");
    if (!text::is_valid_utf8(page)) {
      throw Error(
          fmt::format("{}: its page {} is not text; the book is damaged, or locked against copying",
                      name, io::printable_name(path)));
    }
    reader.read_page(page, [&](std::string_view address) {
      const std::string sheet = beside(path, address);
      return archive.has(sheet) ? unpack(sheet) : "";
    });
  }
  return reader.finish();
}

}  // namespace interlin::document
