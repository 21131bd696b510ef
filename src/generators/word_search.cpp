#include "puzzles/word_search.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "generators/generating.hpp"

namespace puzzlesat::generators {

namespace {

constexpr std::array word_search_generator_options{
    OptionSpec{"words", "LIST", "The words to hide, between commas",
               "those in the file that follows the kind"},
    size_option};

constexpr int largest_word_grid = 100;

using Spelling = std::vector<int>;  ///< The number of each letter.

struct WordsToHide {
    std::vector<std::string> alphabet;  ///< Their letters, and A to Z if they have any of those.
    std::vector<Spelling> spellings;

    /// In capitals where it is ASCII. A letter such as `ß` becomes those that it folds to.
    void add(std::string_view word, const Location& where) {
        if (word.find_first_of("/|") != std::string_view::npos)
            throw InputError(where,
                             fmt::format("{} has a / or |, which a grid cannot hold", in_quotes(word)));
        Spelling spelling;
        for (std::string& written : split_letters(composed(word), where)) {
            Letters letter;
            letter.append(std::move(written));
            for (std::string& part : letter.folded[0].size() > 1 ? letter.folded[0] : letter.written)
                spelling.push_back(number_of(std::move(part)));
        }
        if (spelling.size() < 2 || spelling.size() > largest_word_grid)
            throw InputError(where, fmt::format("{} does not have from 2 to {} letters", in_quotes(word),
                                                largest_word_grid));
        if (std::ranges::count(spellings, spelling) == 0) spellings.push_back(std::move(spelling));
    }

    int number_of(std::string letter) {
        if (letter.size() == 1) letter[0] = to_upper(letter[0]);
        const auto number = std::ranges::find(alphabet, case_folded(letter), case_folded) - alphabet.begin();
        if (number == std::ssize(alphabet)) alphabet.push_back(std::move(letter));
        return static_cast<int>(number);
    }

    [[nodiscard]] Letters letters_of(const Spelling& spelling) const {
        Letters letters;
        for (const int letter : spelling) letters.append(alphabet[letter]);
        return letters;
    }
};

/// A square of letters in which each word stands once, in a straight line.
class WordHider {
public:
    WordHider(const WordsToHide& words, int side, Random& random)
        : words_(words),
          side_(side),
          random_(random),
          cells_(side * side, blank),
          paths_(words.spellings.size()) {}

    std::optional<GeneratedPuzzle> hide(const Deadline& deadline) {
        std::vector<int> order = random_.permutation(static_cast<int>(paths_.size()));
        std::ranges::stable_sort(order, std::greater(),
                                 [&](int word) { return words_.spellings[word].size(); });
        for (const int word : order) {
            deadline.check();
            if (!place(word)) return std::nullopt;
        }
        if (!fill(deadline)) return std::nullopt;
        const auto grid = std::make_shared<const LetterGrid>(LetterGrid{side_, words_.letters_of(cells_)});
        std::vector<Letters> words;
        Assignment solution;
        for (std::size_t word = 0; word < paths_.size(); ++word) {
            words.push_back(words_.letters_of(words_.spellings[word]));
            solution.insert(solution.end(), paths_[word].begin(), paths_[word].end());
        }
        return GeneratedPuzzle{std::make_unique<WordList>(grid, words, Steps::straight), solution,
                               "the words run in straight lines, so 'solve' needs --straight"};
    }

private:
    static constexpr int blank = -1;
    using Path = std::vector<int>;

    /// Where the word stands, or could. A palindrome counts in one direction.
    [[nodiscard]] std::vector<Path> paths_for(const Spelling& word, bool takes_blanks) const {
        const bool is_palindrome = std::equal(word.begin(), word.end(), word.rbegin());
        const int length = static_cast<int>(word.size());
        std::vector<Path> paths;
        for (int first = 0; first < side_ * side_; ++first) {
            for (const auto [down, across] : word_directions) {
                const auto [least, most] =
                    std::minmax({first / side_ + (length - 1) * down, first % side_ + (length - 1) * across});
                const int step = down * side_ + across;
                int at = least < 0 || most >= side_ || (is_palindrome && step < 0) ? length + 1 : 0;
                while (at < length && (cells_[first + at * step] == word[at] ||
                                       (takes_blanks && cells_[first + at * step] == blank)))
                    ++at;
                if (at != length) continue;
                Path& path = paths.emplace_back(length);
                for (at = 0; at < length; ++at) path[at] = first + at * step;
            }
        }
        return paths;
    }

    /// A word within a longer one is there already. Of a few places, it takes the one that shares the most
    /// letters.
    bool place(int word) {
        const Spelling& spelling = words_.spellings[word];
        std::vector<Path> paths = paths_for(spelling, false);
        if (paths.empty()) paths = paths_for(spelling, true);
        if (paths.empty()) return false;
        random_.shuffle(paths);
        paths.resize(std::min<std::size_t>(paths.size(), 12));
        paths_[word] = std::ranges::min(paths, {}, [&](const Path& path) {
            return std::ranges::count(path, blank, [&](int cell) { return cells_[cell]; });
        });
        for (std::size_t at = 0; at < spelling.size(); ++at) cells_[paths_[word][at]] = spelling[at];
        return true;
    }

    /// Random letters, drawn again where they spell a word once more.
    bool fill(const Deadline& deadline) {
        const Spelling placed = cells_;
        for (int round = 0; round < 100; ++round) {
            for (int& cell : cells_)
                cell = cell == blank ? static_cast<int>(random_.below(words_.alphabet.size())) : cell;
            std::vector<Path> strays;
            for (std::size_t word = 0; word < paths_.size(); ++word) {
                deadline.check();
                std::ranges::copy_if(paths_for(words_.spellings[word], false), std::back_inserter(strays),
                                     [&](const Path& path) { return path != paths_[word]; });
            }
            if (strays.empty()) return true;
            for (const Path& path : strays) {
                if (std::ranges::none_of(path, [&](int cell) { return placed[cell] == blank; })) return false;
                for (const int cell : path) cells_[cell] = placed[cell];
            }
        }
        return false;
    }

    const WordsToHide& words_;
    int side_;
    Random& random_;
    Spelling cells_;
    std::vector<Path> paths_;
};

WordsToHide words_to_hide(const Settings& settings, LineReader* file) {
    constexpr std::size_t most_words = 1000;
    WordsToHide words;
    const auto add_all = [&](std::string_view text, const Location& where) {
        const std::string list = with_plain_spaces(text);
        for (const std::string_view word : split_words(list, " \t,;\"")) {
            if (!word.ends_with(':')) words.add(word, where);
            if (words.spellings.size() > most_words)
                throw InputError(where, fmt::format("there may be {} words at most", most_words));
        }
    };
    if (settings.contains("words")) add_all(settings.at("words"), {"--words", 0});
    for (auto line = file != nullptr ? file->next() : std::nullopt; line; line = file->next())
        add_all(line->substr(0, line->find('#')), file->here());
    if (words.spellings.empty())
        throw UserError("no words to hide: name a file of them, or list them in --words");
    if (std::ranges::any_of(words.alphabet, [](const std::string& letter) { return is_upper(letter[0]); })) {
        for (char letter = 'A'; letter <= 'Z'; ++letter) words.number_of({letter});
    }
    return words;
}

std::unique_ptr<Generator> make_word_search_generator(const Settings& settings,
                                                      std::unique_ptr<LineReader> input) {
    const bool is_size = input && !input->is_numbered() && parse_integer(input->at(1).file);
    const WordsToHide words = words_to_hide(settings, is_size ? nullptr : input.get());
    const int longest = static_cast<int>(std::ranges::max(words.spellings, {}, &Spelling::size).size());
    std::size_t letters = 0;
    for (const Spelling& spelling : words.spellings) letters += spelling.size();
    int roomy = longest + 1;
    while (static_cast<std::size_t>(roomy) * roomy < 2 * letters) ++roomy;
    const int side = size_setting(settings, is_size ? input.get() : nullptr,
                                  std::min(roomy, largest_word_grid), largest_word_grid);
    if (side < longest) throw UserError(fmt::format("--size: the longest word has {} letters", longest));
    return make_plain_generator(true, [=](Random& random, const Deadline& deadline) {
        for (std::size_t work = 0; work < 2'000'000; work += words.spellings.size() * side * side) {
            if (std::optional<GeneratedPuzzle> made = WordHider(words, side, random).hide(deadline))
                return std::move(*made);
        }
        return GeneratedPuzzle{nullptr, std::nullopt,
                               "the words do not fit so that each occurs once; try a larger --size, or leave "
                               "out one that is part of several others"};
    });
}

}  // namespace

const GeneratorSpec word_search_generator{word_search_generator_options, make_word_search_generator, {"", 0}};

}  // namespace puzzlesat::generators
