#include "interlin/io/model_file.hpp"

#include <array>
#include <bit>
#include <deque>
#include <streambuf>
#include <utility>

#include <zlib.h>

#include <boost/archive/binary_iarchive.hpp>
#include <boost/archive/binary_oarchive.hpp>
#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/io/file_name.hpp"

namespace interlin::io {
namespace {

static_assert(std::endian::native == std::endian::little, "model files are little-endian");

// Boost's own header would tie a file to the Boost release that wrote it.
constexpr unsigned archive_flags = boost::archive::no_header | boost::archive::no_codecvt;
constexpr std::size_t archive_block_size = 1 << 20;
constexpr std::array<char, 8> magic{'I', 'N', 'T', 'E', 'R', 'L', 'I', 'N'};

struct Header {
  std::array<char, 8> signature = magic;
  std::uint32_t version = 0;
  ModelKind kind = ModelKind::aligner;
  std::uint64_t length = 0;
  std::uint32_t checksum = 0;  // CRC-32 of the archive.
  std::uint32_t header_checksum = 0;

  std::string_view bytes() const { return {reinterpret_cast<const char*>(this), sizeof *this}; }
  std::uint32_t own_checksum() const;
};

std::uint32_t extend_checksum(std::uint32_t checksum, std::string_view bytes) {
  return crc32_z(checksum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

std::uint32_t Header::own_checksum() const {
  return extend_checksum(0, bytes().substr(0, offsetof(Header, header_checksum)));
}

std::string_view describe(ModelKind kind) {
  switch (kind) {
    case ModelKind::aligner:
      return "an aligner's model (interlin-align)";
    case ModelKind::tagger:
      return "a tagger's model (interlin-tag)";
    case ModelKind::checkpoint:
      return "a training checkpoint";
    case ModelKind::alignments:
      return "a list of alignments";
  }
  return "another kind of Interlin's files";
}

std::size_t read_fully(ByteSource& source, char* buffer, std::size_t size) {
  std::size_t filled = 0;
  while (filled < size) {
    const std::size_t count = source.read(buffer + filled, size - filled);
    if (count == 0) break;
    filled += count;
  }
  return filled;
}

class SinkBuffer : public std::streambuf {
 public:
  explicit SinkBuffer(std::function<void(std::string_view)> sink) : sink_(std::move(sink)) {}

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize size) override {
    if (size > 0) sink_({bytes, static_cast<std::size_t>(size)});
    return size;
  }

  std::function<void(std::string_view)> sink_;
};

/// Frees each block once it is read, so that a model is not in memory twice.
class BlockBuffer : public std::streambuf {
 public:
  void append(std::string block) { blocks_.push_back(std::move(block)); }

 private:
  int_type underflow() override {
    if (blocks_.empty()) return traits_type::eof();
    current_ = std::move(blocks_.front());
    blocks_.pop_front();
    setg(current_.data(), current_.data(), current_.data() + current_.size());
    return traits_type::to_int_type(current_.front());
  }

  std::deque<std::string> blocks_;
  std::string current_;
};

}  // namespace

struct ModelWriter::Archive {
  SinkBuffer buffer;
  boost::archive::binary_oarchive archive{buffer, archive_flags};
};

struct ModelReader::Archive {
  BlockBuffer buffer;
  boost::archive::binary_iarchive archive{buffer, archive_flags};
};

void ModelWriter::write_bytes(const void* bytes, std::size_t size) {
  archive_.archive.save_binary(bytes, size);
}

void write_model(ModelFormat format, const std::function<void(ModelWriter&)>& save,
                 const Sink& sink) {
  const auto save_to = [&](const std::function<void(std::string_view)>& destination) {
    ModelWriter::Archive archive{SinkBuffer(destination)};
    ModelWriter writer(archive);
    save(writer);
  };
  Header header{.version = format.version, .kind = format.kind};
  save_to([&](std::string_view bytes) {
    header.length += bytes.size();
    header.checksum = extend_checksum(header.checksum, bytes);
  });
  header.header_checksum = header.own_checksum();
  sink(header.bytes());
  save_to(sink);
}

ModelReader::ModelReader(const std::string& path, ModelFormat format)
    : ModelReader(*open_bytes(path), input_name(path), format) {}

ModelReader::ModelReader(ByteSource& source, std::string name, ModelFormat format)
    : archive_(std::make_unique<Archive>()), name_(std::move(name)) {
  Header header{.signature = {}};
  const std::size_t size = read_fully(source, reinterpret_cast<char*>(&header), sizeof header);
  if (header.signature != magic) {
    throw Error(fmt::format("{}: this is not an Interlin model file; expected {}", name_,
                            describe(format.kind)));
  }
  require(size == sizeof header, "it is truncated");
  require(header.header_checksum == header.own_checksum(), "its header's checksum is wrong");
  if (header.kind != format.kind) {
    throw Error(fmt::format("{}: this is {}; expected {}", name_, describe(header.kind),
                            describe(format.kind)));
  }
  if (header.version > format.version) {
    throw Error(
        fmt::format("{}: format version {} is newer than this program's {}; upgrade Interlin",
                    name_, header.version, format.version));
  }
  version_ = header.version;

  std::uint32_t checksum = 0;
  while (unread_ <= header.length) {
    std::string block(archive_block_size, '\0');
    block.resize(read_fully(source, block.data(), block.size()));
    if (block.empty()) break;
    unread_ += block.size();
    checksum = extend_checksum(checksum, block);
    archive_->buffer.append(std::move(block));
  }
  require(unread_ >= header.length, "it is truncated");
  require(unread_ == header.length, "other data follows it");
  require(checksum == header.checksum, "its checksum is wrong");
}

ModelReader::~ModelReader() = default;

void ModelReader::require(bool condition, std::string_view what) const {
  if (condition) return;
  throw Error(fmt::format("{}: the model file is damaged ({}); get a whole copy, or train it again",
                          name_, what));
}

void ModelReader::finish() const { require(unread_ == 0, "it holds more than a model"); }

void ModelReader::read_bytes(void* bytes, std::size_t size) {
  require(size <= unread_, "it ends too early");
  archive_->archive.load_binary(bytes, size);
  unread_ -= size;
}

}  // namespace interlin::io
