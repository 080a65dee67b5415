#include "interlin/io/zip_archive.hpp"

#include <utility>

#include <zip.h>

#include <fmt/format.h>

#include "interlin/error.hpp"

namespace interlin::io {
namespace {

[[noreturn]] void fail(const std::string& name, std::string_view problem) {
  throw Error(
      fmt::format("{}: is damaged, locked by a password or not of its format ({}); save it again",
                  name, problem));
}

class ZipFile : public ByteSource {
 public:
  ZipFile(zip_file_t* file, std::size_t size, std::string name)
      : file_(file, zip_fclose), left_(size), name_(std::move(name)) {}

  std::size_t read(char* buffer, std::size_t size) override {
    const zip_int64_t count = zip_fread(file_.get(), buffer, size);
    if (count < 0) fail(name_, zip_file_strerror(file_.get()));
    if (std::cmp_greater(count, left_)) fail(name_, "a part is larger than it says");
    left_ -= count;
    return count;
  }

 private:
  std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file_;
  std::size_t left_;
  std::string name_;
};

}  // namespace

ZipArchive::ZipArchive(std::string_view bytes, std::string name, std::size_t most_file_bytes)
    : name_(std::move(name)), most_file_bytes_(most_file_bytes), archive_(nullptr, zip_discard) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  if (source != nullptr) archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (archive_) return;
  zip_source_free(source);
  fail(name_, "not a whole ZIP archive");
}

bool ZipArchive::has(const std::string& path) const {
  return zip_name_locate(archive_.get(), path.c_str(), ZIP_FL_NOCASE) >= 0;
}

std::unique_ptr<ByteSource> ZipArchive::open(const std::string& path) const {
  zip_stat_t entry;
  if (zip_stat(archive_.get(), path.c_str(), ZIP_FL_NOCASE, &entry) != 0) {
    fail(name_, "it lacks " + path);
  }
  if (entry.size > most_file_bytes_) {
    throw Error(fmt::format("{}: unpacks to more than the limit of {} MiB; split it", name_,
                            most_file_bytes_ >> 20));
  }
  zip_file_t* file = zip_fopen_index(archive_.get(), entry.index, 0);
  if (file == nullptr) fail(name_, zip_strerror(archive_.get()));
  return std::make_unique<ZipFile>(file, entry.size, name_);
}

}  // namespace interlin::io
