#include "flags.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>

Flags::Flags(const std::string& description) : app_{std::make_unique<CLI::App>(description)} {}
Flags::~Flags() = default;

void Flags::flag(const std::string& name, bool& value, const std::string& help) { app_->add_flag(name, value, help); }

void Flags::number(const std::string& name, int& value, int lowest, int highest, const std::string& help) {
    app_->add_option(name, value, help)->check(CLI::Range(lowest, highest))->capture_default_str();
}

void Flags::seed(std::uint64_t& value) {
    // CLI11 would wrap a negative or oversized number without a word.
    const auto read = [&value](const std::string& text) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc{} || end != text.data() + text.size()) {
            throw CLI::ValidationError{"--seed", text + " is not a whole number from 0 to 2^64 - 1"};
        }
    };
    app_->add_option_function<std::string>("--seed", read, "Seeds everything that is random")->type_name("N");
}

void Flags::text(const std::string& name, std::string& value, const std::string& help) {
    app_->add_option(name, value, help);
}

void Flags::required_text(const std::string& name, std::string& value, const std::string& help) {
    app_->add_option(name, value, help)->required();
}

int Flags::run(int argc, char** argv, const std::function<int()>& program) {
    int status = 2;
    try {
        app_->parse(argc, argv);
        status = program();
    } catch (const CLI::ParseError& error) {
        status = app_->exit(error) == 0 ? 0 : 2;
    } catch (const std::exception& error) { fmt::print(stderr, "{}\n", error.what()); }
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) { return status; }
    fmt::print(stderr, "cannot write the output\n");
    return 2;
}
