#pragma once

#include <thwack/thwack.hpp>

namespace tw = thwack;
using namespace tw::literals;
