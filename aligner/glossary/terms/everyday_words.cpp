#include "aligner/glossary/terms/everyday_words.hpp"

#include <set>
#include <vector>

#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

constexpr std::string_view everyday_words =
    "a able about above accept according account across act actually add after afternoon again "
    "against age ago agree ahead all allow almost alone along already also although always am "
    "among amount an and another answer any anybody anyone anything anyway appear april are area "
    "around as ask at august author autumn available away back bad be beautiful because become "
    "been before begin beginning behind being believe below best better between beyond big both "
    "boy bring brother but buy by came can cannot care case cause certain certainly chance "
    "chapter child children choice choose city clear clearly come common company complete "
    "consequence consider continue could country course current currently daughter day dear "
    "december decide detail did difference different difficult difficulty do does doing done down "
    "during each early easily easy effect effort eight either else end enough especially even "
    "evening ever every everybody everyone everything everywhere exactly example except expect "
    "experience explain explanation eye fact false family far fast father february feel few fifth "
    "figure finally find fine first five follow following for found four fourth free friday "
    "friend from full further future general generally get girl give given go goal going good got "
    "great had half hand happen happy hard has have he hear help her here high him his home hope "
    "hour how however hundred i idea if importance important impossible in indeed information "
    "inside instead interest interesting into introduction is it its itself january job july june "
    "just keep kind know knowledge known large last late later learn least leave left less let "
    "life like likely little live long look lot love low made main majority make man manner many "
    "march matter may maybe me mean meaning means men might million mind minute moment monday "
    "money month more morning most mother much must my name near nearly necessary need needs "
    "neither never new next nice night nine no nobody none nor normal normally not note nothing "
    "november now number obviously october of off often oh old on once one only open opinion "
    "opportunity or other others otherwise our out outside over own page paragraph part "
    "particular past people per perhaps period person place please point possibility possible "
    "practice present previous probably problem provide purpose put question quickly quite rather "
    "read ready real reality really reason recent remember rest result right same saturday say "
    "second section see seem seen sense september seven several shall she short should show side "
    "similar simple simply since sir sister situation six small so solution some somebody someone "
    "something sometimes son soon sorry sort special start step still story subject such summer "
    "sunday suppose sure take talk tell ten than thank thanks that the their them then there "
    "therefore these they thing things think third this those though thought thousand three "
    "through thursday thus time times to today together tomorrow tonight too topic toward towards "
    "true truth try tuesday turn twice two under understand unless until up upon us use used "
    "useful usual usually various very want was way ways we wednesday week weekend well went were "
    "what whatever when where whether which while who whole whom whose why wife will winter wish "
    "with within without woman women word work world worse would write wrong year years yes "
    "yesterday yet you young your ";

}  // namespace

bool is_everyday_english(std::string_view word) {
  static const std::vector<std::string_view> list = text::split(everyday_words, ' ');
  static const std::set<std::string_view> words(list.begin(), list.end());
  return words.contains(word) ||
         (word.ends_with('s') && words.contains(word.substr(0, word.size() - 1)));
}

}  // namespace interlin::aligner
