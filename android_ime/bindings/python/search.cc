#include "search/search.h"

#include <algorithm>
#include <memory>

#include "binding.h"
#include "lexicon/grammar_file.h"

namespace glissando::python {
namespace {

using namespace nb::literals;
using Scored = std::tuple<nb::str, double, bool>;

Automaton open_automaton(const nb::ndarray<const int32_t, nb::shape<-1, 4>, nb::c_contig>& arcs,
                         const Input<int32_t, 1>& final_costs) {
  Automaton automaton;
  check(automaton.open({reinterpret_cast<const Arc*>(arcs.data()), arcs.shape(0)},
                       span_of(final_costs)));
  return automaton;
}

void make_language(Language* self, const std::vector<const Lexicon*>& lexicons,
                   UserWords* user_words, Constraint constraint, const Automaton* grammar,
                   Statistics statistics, bool escapes, bool allows_offensive,
                   bool comes_in_parts) {
  if ((constraint == Constraint::kGrammar) != (grammar != nullptr) ||
      std::count(lexicons.begin(), lexicons.end(), nullptr) > 0) {
    throw Error("the language lacks a part, or has a grammar that it does not use");
  }
  new (self) Language{lexicons,   user_words, constraint,       grammar,
                      statistics, escapes,    allows_offensive, comes_in_parts};
}

Search* make_search(const nb::str& alphabet, const Language& language,
                    const SearchSettings& settings) {
  check(settings.check());
  auto search = std::make_unique<Search>(Alphabet{text_of(alphabet)}, language, settings);
  check(search->check());
  return search.release();
}

nb::list read(Search& search, const Input<float, 2>& scores, const OptionalText& context,
              size_t top, const nb::str& tapped) {
  if (scores.shape(1) != search.alphabet().characters.size() + 1) {
    throw Error("each character needs a column, and the blank one after them");
  }
  if (!std::all_of(scores.data(), scores.data() + scores.size(),
                   [](float score) { return 0 <= score && score <= 1; })) {
    throw Error("scores must be probabilities");
  }
  const Matrix table = matrix_of(scores);
  return describe(search.read({{&table, 1}, text_of(tapped)}, context_of(context), top));
}

nb::list suggest(Search& search, const OptionalText& context, const nb::str& prefix, size_t top) {
  return describe(search.suggest(context_of(context), text_of(prefix), top));
}

nb::list revise(Search& search, const OptionalText& context, const std::vector<Scored>& scored,
                const nb::str& following) {
  std::vector<Candidate> candidates;
  candidates.reserve(scored.size());
  for (const auto& [text, score, fits] : scored)
    candidates.push_back({{score, fits}, text_of(text)});
  return describe(search.revise(context_of(context), candidates, text_of(following)));
}

}  // namespace

void bind_search(nb::module_& module) {
  module.attr("GRAMMAR_VERSION") = kGrammarVersion;
  module.attr("LONGEST_CONTEXT") = kLongestContext;
  nb::enum_<Constraint>(module, "Constraint")
      .value("none", Constraint::kNone)
      .value("words", Constraint::kWords)
      .value("grammar", Constraint::kGrammar);
  nb::enum_<Statistics>(module, "Statistics")
      .value("none", Statistics::kNone)
      .value("characters", Statistics::kCharacters)
      .value("words", Statistics::kWords);

  nb::class_<SearchSettings>(module, "SearchSettings")
      .def(nb::init<float, float, uint32_t, float>(), "word_weight"_a, "letter_bonus"_a,
           "beam_width"_a, "beam_depth"_a = 0)
      .def_ro("word_weight", &SearchSettings::word_weight)
      .def_ro("letter_bonus", &SearchSettings::letter_bonus);

  nb::class_<Automaton>(module, "Automaton")
      .def(nb::new_(&open_automaton), "arcs"_a, "final_costs"_a)
      .def_static(
          "read",
          [](const nb::bytes& file) {
            Automaton automaton;
            check(read_grammar(bytes_of(file), automaton));
            return automaton;
          },
          "file"_a)
      .def(
          "accepts",
          [](const Automaton& automaton, const nb::str& text) {
            return automaton.accepts(text_of(text));
          },
          "text"_a);

  // The lexicons come as a tuple, so that keeping it alive keeps them alive.
  nb::class_<Language>(module, "Language")
      .def("__init__", &make_language, "lexicons"_a, "user_words"_a = nb::none(),
           "constraint"_a = Constraint::kWords, "grammar"_a = nb::none(),
           "statistics"_a = Statistics::kWords, "escapes"_a = true, "allows_offensive"_a = false,
           "comes_in_parts"_a = false, nb::keep_alive<1, 2>(), nb::keep_alive<1, 3>(),
           nb::keep_alive<1, 5>());

  nb::class_<Search>(module, "Search")
      .def(nb::new_(&make_search), "alphabet"_a, "language"_a, "settings"_a, nb::keep_alive<0, 3>())
      .def("read", &read, "scores"_a, "context"_a.none(), "top"_a, "tapped"_a = "")
      .def("suggest", &suggest, "context"_a.none(), "prefix"_a, "top"_a)
      .def("revise", &revise, "context"_a.none(), "candidates"_a, "following"_a)
      .def(
          "learn", [](Search& search, const nb::str& word) { return search.learn(text_of(word)); },
          "word"_a);
}

}  // namespace glissando::python
