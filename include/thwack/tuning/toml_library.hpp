#pragma once

// toml++. A system's shared copy holds only the parser that throws, so a game with no exceptions takes it from the
// headers, which have all of it.

#if defined(TOML_SHARED_LIB) && !defined(TOML_LIB_MAJOR) && !defined(__cpp_exceptions)
#undef TOML_SHARED_LIB
#undef TOML_HEADER_ONLY
#endif

#include <toml++/toml.h>
