#include "binding.h"
#include "lexicon/tokens.h"

namespace glissando::python {
namespace {

using namespace nb::literals;

double log_probability(const Word& word) { return -kNatsPerCost * word.cost(); }

nb::tuple describe_word(const Lexicon& lexicon, const Word& word) {
  Text text;
  lexicon.spell(word, text);
  return nb::make_tuple(str_of(text), log_probability(word), word.is_offensive());
}

void open(Lexicon* self, const Input<uint8_t, 1>& file) {
  Lexicon lexicon;
  check(lexicon.open(span_of(file)));
  new (self) Lexicon(std::move(lexicon));
}

nb::list labels(const Lexicon& lexicon) {
  nb::list all;
  for (const Label& label : lexicon.labels()) all.append(label.lower);
  return all;
}

nb::object log_probabilities(const Lexicon& lexicon) {
  std::vector<double> all;
  all.reserve(lexicon.words().size());
  for (const Word& word : lexicon.words()) all.push_back(log_probability(word));
  return copy_to_numpy(all.data(), {all.size()});
}

nb::tuple word(const Lexicon& lexicon, size_t index) {
  if (index >= lexicon.words().size()) throw nb::index_error();
  return describe_word(lexicon, lexicon.words()[index]);
}

nb::list find(const Lexicon& lexicon, const std::vector<uint32_t>& letters) {
  nb::list forms;
  for (const Word& form : lexicon.words_at(lexicon.find(letters).node))
    forms.append(describe_word(lexicon, form));
  return forms;
}

// By word: its symbol, and that of the likeliest word with the same letters.
nb::object symbols(const Lexicon& lexicon) {
  std::vector<Branch> branches{Lexicon::kTrunk};  // by node
  for (uint32_t node = 0; node < lexicon.node_count(); ++node) {
    for (uint32_t child = lexicon.first_child(node); child < lexicon.first_child(node + 1); ++child)
      branches.push_back(lexicon.branch(branches[node], child));
  }
  std::vector<int32_t> all;
  for (const Word& word : lexicon.words()) {
    const Span<Word> forms = lexicon.words_at(word.node);
    for (const size_t index : {static_cast<size_t>(&word - forms.begin()), size_t{0}})
      all.push_back(static_cast<int32_t>(lexicon.symbol(branches[word.node], forms, index)));
  }
  return copy_to_numpy(all.data(), {all.size() / 2, 2});
}

nb::list split(const nb::str& str) {
  const Text text = text_of(str);
  std::vector<TextView> pieces;
  split_words(text, pieces);
  nb::list all;
  for (const TextView piece : pieces) all.append(str_of(piece));
  return all;
}

nb::object tokenize(const Lexicon& lexicon, const nb::str& text) {
  Tokenizer tokenizer(lexicon);
  std::vector<int32_t> all;
  for (const Token& token : tokenizer.read(text_of(text)))
    all.push_back(static_cast<int32_t>(token.symbol));
  return copy_to_numpy(all.data(), {all.size()});
}

std::optional<double> log_probability_after(const Lexicon& lexicon, const nb::str& context,
                                            const nb::str& text) {
  Tokenizer tokenizer(lexicon);
  const Token token = tokenizer.word(text_of(text), false);
  if (token.word == nullptr) return std::nullopt;
  const NGrams::Context known =
      context_after(lexicon, tokenizer.read(text_of(context)), LastWord::kAsTyped);
  return -kNatsPerCost * lexicon.word_ngrams().cost(known, token.symbol, token.word->cost());
}

nb::tuple table_of(const NGrams& ngrams) {
  const auto* histories = reinterpret_cast<const uint32_t*>(ngrams.histories().begin());
  const auto* successors = reinterpret_cast<const uint32_t*>(ngrams.successors().begin());
  return nb::make_tuple(copy_to_numpy(histories, {ngrams.histories().size(), 3}),
                        copy_to_numpy(successors, {ngrams.successors().size()}));
}

}  // namespace

void bind_lexicon(nb::module_& module) {
  module.attr("LEXICON_VERSION") = Lexicon::kVersion;
  module.def("split_words", &split, "text"_a);
  nb::class_<Lexicon>(module, "Lexicon")
      .def("__init__", &open, "file"_a.noconvert(), nb::keep_alive<1, 2>())
      .def("__len__", [](const Lexicon& lexicon) { return lexicon.words().size(); })
      .def_prop_ro("node_count", &Lexicon::node_count)
      .def_prop_ro("labels", &labels)
      .def("log_probabilities", &log_probabilities)
      .def("word", &word, "index"_a)
      .def("find", &find, "letters"_a)
      .def("symbols", &symbols)
      .def("tokenize", &tokenize, "text"_a)
      .def("log_probability_after", &log_probability_after, "context"_a, "text"_a)
      .def("word_ngrams", [](const Lexicon& lexicon) { return table_of(lexicon.word_ngrams()); })
      .def("character_ngrams",
           [](const Lexicon& lexicon) { return table_of(lexicon.character_ngrams()); });
}

}  // namespace glissando::python
