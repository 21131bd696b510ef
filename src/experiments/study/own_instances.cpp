// The user's own files as the instances of a study.

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "experiments/study/sweep.hpp"
#include "experiments/study/trial_line.hpp"
#include "formats/puzzle_source.hpp"

namespace puzzlesat::experiments {

namespace {

class OwnInstances final : public InstanceSet {
public:
    OwnInstances(const Format& format, Settings settings, std::vector<std::string> paths, std::string sweep,
                 const CancelFlag* cancel)
        : format_(format),
          settings_(std::move(settings)),
          paths_(std::move(paths)),
          sweep_(std::move(sweep)),
          cancel_(cancel) {
        set_points();
        std::vector<std::string> models;
        std::vector<std::string> data;
        for (const std::string& path : paths_) {
            for (std::string& file : files_at(path))
                (!format.reader.parameters.empty() && format.reader.trailing.takes(file) ? data : models)
                    .push_back(std::move(file));
        }
        if (models.empty()) throw UserError("these are data files, and the model is missing");
        for (const std::string& file : data) add_to_digest(file);
        if (data.empty()) data.emplace_back();
        for (const std::string& file : models) {
            add_to_digest(file);
            for (const std::string& each : data) add_file({file, each});
        }
        if (members_.empty()) throw InputError({paths_.front(), 0}, "no puzzle was found");
    }

    [[nodiscard]] std::string axis() const override {
        return std::string(sweep_.empty() ? files_axis : parameter_axis);
    }
    [[nodiscard]] const std::map<ProblemSize, std::vector<Point>>& first_points() const override {
        return points_;
    }
    [[nodiscard]] std::optional<Stock> stock() const override {
        return Stock{static_cast<int>(members_.size()), digest_};
    }

    [[nodiscard]] std::vector<std::string> skipped_files() const override { return skipped_; }

    [[nodiscard]] std::string arguments() const override {
        std::string text;
        for (const std::string& path : paths_) text += ' ' + shell_word(path);
        text += as_arguments(settings_, format_.reader.options);
        return sweep_.empty() ? text : text + " --sweep " + shell_word(sweep_);
    }

    [[nodiscard]] Json fields(const Point& point, int number) const override {
        const Member& member = members_[number - 1];
        Json object{{"name", member.name}};
        if (!member.data.empty()) object["data"] = member.data;
        if (!sweep_.empty()) object[parameter_axis] = point.density;
        return object;
    }

    [[nodiscard]] GeneratedPuzzle instance(const Point& point, int number, std::uint64_t /*seed*/,
                                           const Deadline& /*deadline*/) const override {
        const Member& member = members_[number - 1];
        std::optional<Entry> entry =
            member.archive.empty() ? open(member, point).next()
                                   : format_.reader
                                         .puzzles(LineReader::from_text(member.archive, {member.file, 1}),
                                                  settings_beside_archive())
                                         ->next();
        if (!entry) throw Refusal(member.file + " has changed, and holds no puzzle");
        return {std::move(entry->puzzle), std::nullopt, entry->error};
    }

private:
    struct Member {
        std::string file;
        std::string data;
        std::string name = {};
        std::string archive = {};  ///< If it shares its file. Else it is read from there each time.
    };

    void set_points() {
        std::vector<Point>& points = points_[{}];
        if (sweep_.empty()) return void(points.emplace_back());
        if (format_.reader.parameters.empty()) throw UserError("--sweep is for a MiniZinc model");
        parameter_ = trim(std::string_view(sweep_).substr(0, sweep_.find('=')));
        const auto is_in_name = [](char c) { return is_alphanumeric(c) || c == '_'; };
        if (sweep_.find('=') == std::string::npos || parameter_.empty() ||
            !std::ranges::all_of(parameter_, is_in_name))
            throw UserError("--sweep: expected a parameter and its values, such as n=4:12:2; got " +
                            in_quotes(sweep_));
        for (const double value : parse_value_list("sweep", sweep_.substr(sweep_.find('=') + 1), 1))
            points.push_back({{}, value});
    }

    [[nodiscard]] Settings settings_beside_archive() const {
        Settings needed = settings_;
        std::erase_if(needed, [&](const auto& setting) {
            return find_option(format_.reader.options, setting.first)->is_in_archive;
        });
        return needed;
    }

    [[nodiscard]] PuzzleSource open(const Member& member, const Point& point) const {
        Settings settings = settings_;
        const auto append = [&](std::string_view option, const std::string& value) {
            std::string& list = settings[std::string(option)];
            const char joiner = find_option(format_.reader.options, option)->joiner;
            if (!list.empty() && !trim(list).ends_with(joiner)) list += joiner;
            list += value;
        };
        if (!member.data.empty()) append(format_.reader.trailing.option, member.data);
        if (!sweep_.empty())
            append(format_.reader.parameters, fmt::format("{}={}", parameter_, plain_number(point.density)));
        return {format_, LineReader::open(member.file, cancel_), settings};
    }

    void add_to_digest(const std::string& file) {
        const std::unique_ptr<LineReader> lines = LineReader::open(file, cancel_);
        while (const std::optional<std::string_view> line = lines->next()) {
            for (const char c : *line) digest_ = Random(digest_ + static_cast<unsigned char>(c)).next();
            ++digest_;
        }
    }

    void add_file(const Member& whole) {
        PuzzleSource source = open(whole, points_.begin()->second.front());
        std::optional<Entry> entry = source.next();
        if (!entry && std::ranges::count(paths_, whole.file) > 0)
            throw InputError({whole.file, 0}, "no puzzle was found");
        if (!entry) skipped_.push_back(whole.file);
        for (bool is_first = true; entry; is_first = false) {
            if (!entry->puzzle) throw UserError(entry->error);
            std::optional<Entry> next = source.next();
            Member& member = members_.emplace_back(whole);
            member.name = entry->where.to_string();
            if (next || !is_first)
                member.archive = format_.writer.draw(*entry->puzzle, {.form = Form::archive});
            entry = std::move(next);
        }
    }

    const Format& format_;
    Settings settings_;
    std::vector<std::string> paths_;
    std::string sweep_;
    const CancelFlag* cancel_;
    std::string parameter_;
    std::map<ProblemSize, std::vector<Point>> points_;
    std::vector<Member> members_;
    std::vector<std::string> skipped_;
    std::uint64_t digest_ = 0;
};

}  // namespace

std::vector<std::string> files_at(const std::string& path) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (!fs::is_directory(path, error)) return {path};
    std::vector<std::string> files;
    for (fs::recursive_directory_iterator at(path, error); !error && at != fs::recursive_directory_iterator();
         at.increment(error)) {
        std::error_code ignored;  // Reading says what is wrong with it.
        if (at->path().filename().native().starts_with('.')) {
            at.disable_recursion_pending();
        } else if (!at->is_directory(ignored) &&
                   !is_one_of(lower_case(at->path().stem().native()), "readme license licence copying")) {
            files.push_back(at->path());
        }
    }
    if (error || files.empty())
        throw InputError({path, 0}, error ? error.message() : "the folder has no files");
    std::ranges::sort(files);
    return files;
}

std::unique_ptr<InstanceSet> own_instances(const Format& format, const Settings& settings,
                                           const std::vector<std::string>& paths, const std::string& sweep,
                                           const CancelFlag* cancel) {
    return std::make_unique<OwnInstances>(format, settings, paths, sweep, cancel);
}

}  // namespace puzzlesat::experiments
