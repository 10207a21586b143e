#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming): CLI11's own name.
namespace CLI {
class App;
}

/// The examples' command line. It keeps CLI11, which is slow to compile, in one source file.
class Flags {
public:
    explicit Flags(const std::string& description);
    ~Flags();

    void flag(const std::string& name, bool& value, const std::string& help);
    void number(const std::string& name, int& value, int lowest, int highest, const std::string& help);
    void seed(std::uint64_t& value);
    void text(const std::string& name, std::string& value, const std::string& help);
    void required_text(const std::string& name, std::string& value, const std::string& help);

    /// Parses, then calls `program`. A bad flag, an exception or output that was lost becomes a message and exit
    /// status 2.
    int run(int argc, char** argv, const std::function<int()>& program);

private:
    std::unique_ptr<CLI::App> app_;
};
