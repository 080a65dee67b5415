#include "interlin/io/relationships.hpp"

#include "interlin/io/xml_parser.hpp"

namespace interlin::io {

std::map<std::string, Relationship> relationships_of(const std::filesystem::path& part,
                                                     const ZipArchive& archive,
                                                     const std::string& name) {
  std::map<std::string, Relationship> found;
  const std::filesystem::path folder = part.parent_path();
  const std::string list = (folder / "_rels" / part.filename()).generic_string() + ".rels";
  if (!archive.has(list)) return found;
  for_each_element(
      archive.open(list), name, [&](std::string_view, const XmlAttributes& attributes) {
        const std::string_view type = attributes["Type"];
        found[std::string(attributes["Id"])] = {
            std::string(type.substr(type.rfind('/') + 1)),
            (folder / attributes["Target"]).lexically_normal().relative_path().generic_string()};
      });
  return found;
}

}  // namespace interlin::io
