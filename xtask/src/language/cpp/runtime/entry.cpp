// Chooses between a function and a method of `Solution`, both named WHETSTONE_ENTRY, since either
// may be a helper of the other.
// Follows codecs.cpp in a file that defines `Solution`.

namespace whetstone_driver {

struct CallFunction {
    template <class... Arguments>
    auto operator()(Arguments&&... arguments) -> decltype(WHETSTONE_ENTRY(arguments...)) {
        return WHETSTONE_ENTRY(arguments...);
    }
};

template <class Class> struct CallMethod {
    // The object outlives the call, since the result may be a reference to one of its fields.
    Class object = Class();

    template <class... Arguments>
    auto operator()(Arguments&&... arguments) -> decltype(object.WHETSTONE_ENTRY(arguments...)) {
        return object.WHETSTONE_ENTRY(arguments...);
    }
};

// Converts to the number type T, and to no wider or narrower one.
template <class T> struct ExactNumber {
    template <class U, std::enable_if_t<std::is_same_v<std::remove_cv_t<U>, T>, bool> = true>
    operator U&() const;
};

template <class T> using Exact = std::conditional_t<std::is_arithmetic_v<T>, ExactNumber<T>, T&>;

// Scores a function that accepts the arguments. Its result counts more than its parameters.
template <class Call, class Result, class... Arguments> constexpr int score() {
    using Returned = std::invoke_result_t<Call&, Arguments&...>;
    bool has_result = std::is_void_v<Result> || !std::is_void_v<Returned>;
    bool result_converts = std::is_void_v<Result> || std::is_convertible_v<Returned, Result>;
    bool has_exact_parameters = std::is_invocable_v<Call&, Exact<Arguments>...>;
    return 2 * (has_result + result_converts) + has_exact_parameters;
}

template <class Class, bool method_wins_ties, class Result, class... Arguments>
constexpr bool method_fits_better() {
    if constexpr (!std::is_invocable_v<CallFunction&, Arguments&...>) {
        return true;
    } else if constexpr (!std::is_invocable_v<CallMethod<Class>&, Arguments&...>) {
        return false;
    } else {
        int method = score<CallMethod<Class>, Result, Arguments...>();
        int function = score<CallFunction, Result, Arguments...>();
        return method == function ? method_wins_ties : method > function;
    }
}

template <class Class, bool method_wins_ties, class Result, class... Arguments>
using Entry = std::conditional_t<method_fits_better<Class, method_wins_ties, Result, Arguments...>(),
                                 CallMethod<Class>, CallFunction>;

}  // namespace whetstone_driver
