#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "aligner/bitext/batches/token_splitter.hpp"
#include "interlin/aligner/links.hpp"
#include "interlin/aligner/side.hpp"

// Moving links from one tokenisation of a text to another.

namespace interlin::aligner {

/// For each old token, the run of new tokens that it overlaps.
using TokenMap = std::vector<Extent>;

/// Both lists are in the order of the same text.
TokenMap map_tokens(std::span<const Extent> old_tokens, std::span<const Extent> new_tokens);

/// The same for tokens whose text is known only by spelling them out. Case, accents' composition,
/// subword marks and Moses's escapes do not count. None if the two spell different texts.
std::optional<TokenMap> map_tokens(std::span<const std::string_view> old_tokens,
                                   std::span<const std::string_view> new_tokens);

/// Links every new token under one end of a link to every one under its other end. The result is
/// sorted, and where links merge, the most probable stands.
Links carry_links(const Links& links, const BySide<TokenMap>& maps);

}  // namespace interlin::aligner
