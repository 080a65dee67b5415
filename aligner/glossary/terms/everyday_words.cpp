#include "aligner/glossary/terms/everyday_words.hpp"

#include <set>
#include <vector>

#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

constexpr std::string_view grammar_words =
    "a about above across after again against all almost along already also although always am "
    "among an and another any anybody anyone anything anyway are around as at away be because "
    "been before behind being below between beyond both but by can cannot could did do does doing "
    "during each eight either else enough even ever every everybody everyone everything "
    "everywhere except few five for four from further furthermore had has have he her here him "
    "his how however i if in indeed inside instead into is it its itself just least less many may "
    "maybe me might more most much must my nearly neither never nine nobody none nor not nothing "
    "of often on once one only or other others otherwise our per perhaps please quite rather "
    "really same seven several shall she should since six so some somebody someone something "
    "sometimes soon still such ten than that the their them themselves then there therefore these "
    "they this those though three through thus to together too toward towards twice two under "
    "unless until upon us very via was we were what whatever when where whether which while who "
    "whole whom whose why will with within without would yet you your yourself ";

constexpr std::string_view everyday_words =
    "able accept according account act actually add afternoon age ago agree ahead allow alone "
    "amount answer appear appropriate april area ask august author autumn available avoid back "
    "bad beautiful become begin beginning believe best better big boy bring brother buy came care "
    "case cause certain certainly chance chapter child children choice choose city clear clearly "
    "come common company complete consequence consider contain contains continue convenient "
    "correct country course current currently daughter day dear december decide detail difference "
    "different difficult difficulty directly done down due early easily easy effect effort end "
    "entirely especially evening exactly example exist existing exists expect experience explain "
    "explanation eye fact false family far fashion fast father february feel fifth figure finally "
    "find fine first follow following former found fourth free friday friend full future general "
    "generally get girl give given go goal going good got great half hand handle handled happen "
    "happy hard hear help high home hope hour hundred idea importance important impossible "
    "include included information initially interest interesting introduction january job july "
    "june keep kind know knowledge known large last late later latter learn leave left let life "
    "like likely little live long look lot love low made main majority make makes man manner "
    "march matter mean meaning means men million mind minute moment monday money month morning "
    "mother name near necessary need needed needs new next nice night no normal normally note "
    "november now number obviously october off oh old open opinion opportunity out outside over "
    "own page paragraph part particular past people period person place point possibility "
    "possible practice present previous probably problem provide purpose put question quickly "
    "rarely read ready real reality reason recent recommend regularly remember required rest "
    "result right saturday say second section see seem seen sense september short show side "
    "similar simple simply sir sister situation small solution son sorry sort special specific "
    "start step story subject summer sunday suppose sure take talk tell thank thanks thing things "
    "think third thought thousand thursday time times today tomorrow tonight topic true truth try "
    "tuesday turn understand up use used useful usual usually various want way ways wednesday "
    "week weekend well went wife winter wish woman women word work world worse write wrong year "
    "years yes yesterday young ";

std::set<std::string_view> set_of(std::string_view list) {
  const std::vector<std::string_view> words = text::split(list, ' ');
  return {words.begin(), words.end()};
}

}  // namespace

bool is_english_grammar(std::string_view word) {
  static const std::set<std::string_view> words = set_of(grammar_words);
  return word.ends_with("n't") || words.contains(word.substr(0, word.find('\'')));
}

bool is_everyday_english(std::string_view word) {
  static const std::set<std::string_view> words = set_of(everyday_words);
  return words.contains(word) ||
         (word.ends_with('s') && words.contains(word.substr(0, word.size() - 1)));
}

}  // namespace interlin::aligner
