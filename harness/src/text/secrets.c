#include "text/secrets.h"

#include "base/vec.h"

#include <ctype.h>
#include <fnmatch.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

enum {
    /* Masking less would blot out ordinary words and numbers. */
    SHORTEST_SECRET = 6,
    /* For one that is neither a word nor a number, as pw42 is. */
    SHORTEST_MIXED_SECRET = 4,
    /* For a word that often means something else, as in SORT_KEY. */
    SHORTEST_DOUBTFUL_SECRET = 12,
    SHORTEST_MASKED_START = 4,
    LONGEST_SECRET_AT_A_CUT = 16 << 10
};

/* Patterns for a name with _ before and after it. */
static const char *const sure_names[] = {
    "*TOKEN_*", "*SECRET_*", "*_SECRETS_*", "*PASSWORD_*",     "*PASSWD_*", "*PASSPHRASE_*", "*_PASS_",
    "?*_PWD_",  "*_PAT_",    "*API_KEY_*",  "*_CREDENTIAL*_*", "*APIKEY_*", "*_JWT_*"};
static const char *const doubtful_names[] = {
    "*_KEY_",         "*_ACCESS_KEY_*",      "*_PRIVATE_KEY_*", "*_AUTH_",
    "*_AUTH_HEADER_", "*_AUTHORIZATION_*",   "*_COOKIE_",       "*_WEBHOOK_*",
    "*_DSN_",         "*_CONNECTION_STRING_"};
static const char *const harmless_names[] = {"*_FILE_",  "*_PATH_",  "*_DIR_",    "*_NAME_",
                                             "*_USER_",  "*_TYPE_",  "*_MODE_",   "*_SIZE_",
                                             "*_COUNT_", "*_LIMIT_", "*_VERSION_"};

typedef enum {
    IN_A_VARIABLE,
    IN_AN_ARGUMENT
} Source;

/* The first has them all. */
static StringList secrets, secrets_of_variables;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_once_t own_are_learned = PTHREAD_ONCE_INIT;

static bool matches_any(const char *name, const char *const *patterns, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (fnmatch(patterns[i], name, FNM_CASEFOLD) == 0)
            return true;
    }
    return false;
}

static bool can_be_masked(const char *text)
{
    size_t length = strlen(text), letters = 0;
    for (size_t i = 0; i < length; i++)
        letters += isalpha((unsigned char)text[i]) != 0;
    return length >= (letters > 0 && letters < length ? SHORTEST_MIXED_SECRET : SHORTEST_SECRET);
}

bool secrets_is_secret(const char *name, const char *value)
{
    OWNED char *words = mem_format("_%s_", name);
    bool looks_secret = matches_any(words, sure_names, COUNT_OF(sure_names))
                            ? can_be_masked(value)
                            : matches_any(words, doubtful_names, COUNT_OF(doubtful_names)) &&
                                  strlen(value) >= SHORTEST_DOUBTFUL_SECRET;
    return looks_secret && !matches_any(words, harmless_names, COUNT_OF(harmless_names)) &&
           !(*value == '/' && access(value, F_OK) == 0);
}

/*
 * Moves `*at` to the next password in an address, and returns its length; 0 if there is none. In
 * https://TOKEN@host the user's name is the password.
 */
static size_t find_password(size_t *at, const char *bytes, size_t length)
{
    for (const char *mark; (mark = memmem(bytes + *at, length - *at, "://", 3));) {
        size_t start = (size_t)(mark - bytes) + 3, end = start, host = start;
        for (; end < length && (unsigned char)bytes[end] > ' ' && !strchr("/\"<>", bytes[end]); end++)
            host = bytes[end] == '@' ? end : host;
        const char *colon = memchr(bytes + start, ':', host - start);
        bool is_token = host - start >= SHORTEST_DOUBTFUL_SECRET &&
                        (!colon || str_starts_with(colon, ":@") ||
                         (host - (size_t)(colon - bytes) == 14 && memcmp(colon, ":x-oauth-basic", 14) == 0));
        *at = is_token ? start : colon ? (size_t)(colon - bytes) + 1 : host;
        if (*at < host)
            return host - *at;
        *at = end;
    }
    return 0;
}

static void add_spelling(const char *text, Source source)
{
    pthread_mutex_lock(&lock);
    if (!strings_contain(&secrets, text))
        strings_add(&secrets, text);
    if (source == IN_A_VARIABLE && !strings_contain(&secrets_of_variables, text))
        strings_add(&secrets_of_variables, text);
    pthread_mutex_unlock(&lock);
}

/* Quoting for a shell cuts a secret at each apostrophe, so that spelling is noted too. */
static void add_secret(const char *text, size_t length, Source source)
{
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        length--;
    OWNED char *secret = mem_strndup(text, length);
    if (!can_be_masked(secret))
        return;
    add_spelling(secret, source);
    if (!strchr(secret, '\''))
        return;
    SCOPED(str_free) Str quoted = {0};
    str_put_shell_word(&quoted, secret);
    str_truncate(&quoted, quoted.length - 1);
    add_spelling(str_text(&quoted) + 1, source);
}

static void learn_setting(const char *key, size_t key_length, const char *value, Source source)
{
    /* With a word before it, Pwd is a password, and not the shell's folder. */
    OWNED char *name = mem_format("setting_%.*s", (int)key_length, key);
    for (char *joint = name; (joint = strpbrk(joint, ".-"));)
        *joint = '_';
    if (secrets_is_secret(name, value))
        add_secret(value, strlen(value), source);
}

/* As in JAVA_OPTS=-Dhttps.proxyPassword=..., a connection string or the query of an address. */
static void learn_settings_in(const char *text, Source source)
{
    for (const char *sign = text; (sign = strchr(sign, '=')); sign++) {
        const char *start = sign;
        while (start > text && (isalnum((unsigned char)start[-1]) || strchr("_.-", start[-1])))
            start--;
        bool is_quoted = sign[1] == '"' || sign[1] == '\'';
        const char *from = sign + 1 + is_quoted;
        const char *ends = is_quoted ? "\"'" : *start == '-' ? " \t\r\n\"'" : " \t\r\n;&\"'";
        OWNED char *value = mem_strndup(from, strcspn(from, ends));
        learn_setting(start, (size_t)(sign - start), value, source);
    }
}

/* A value of several lines, such as a key, may be printed with any line ends, or only in part. */
void secrets_learn(const char *name, const char *value)
{
    for (size_t at = 0, length; (length = find_password(&at, value, strlen(value))) > 0; at += length)
        add_secret(value + at, length, IN_A_VARIABLE);
    learn_settings_in(value, IN_A_VARIABLE);
    if (!secrets_is_secret(name, value))
        return;
    for (const char *line = value; *(line += strspn(line, " \t\r\n")); line += strcspn(line, "\r\n"))
        add_secret(line, strcspn(line, "\r\n"), IN_A_VARIABLE);
}

/* One dash mostly begins a letter and its value, as in -lsecret, so only some such options are names. */
static void learn_option(const char *option, const char *word)
{
    static const char *const with_one_dash[] = {"-token", "-password", "-passwd", "-storepass", "-keypass"};
    if (*option != '-' || *word == '-' || strchr(option, '='))
        return;
    const char *colon = strchr(word, ':');
    if (colon && (str_equal(option, "-H") || str_equal(option, "--header")))
        learn_setting(word, (size_t)(colon - word), colon + 1 + strspn(colon + 1, " "), IN_AN_ARGUMENT);
    else if (colon && (str_equal(option, "-u") || str_equal(option, "--user")))
        add_secret(colon + 1, strlen(colon + 1), IN_AN_ARGUMENT);
    else if (option[1] == '-')
        learn_setting(option, strlen(option), word, IN_AN_ARGUMENT);
    else if (strchr("tpsk", option[1]) && matches_any(option, with_one_dash, COUNT_OF(with_one_dash)))
        add_secret(word, strlen(word), IN_AN_ARGUMENT);
}

/* As in --user=me:password, -ume:password or a value with spaces. */
static void learn_joined_option(const char *word)
{
    bool is_long = str_starts_with(word, "--");
    size_t length = is_long ? strcspn(word, "=") : 2;
    if (!(is_long || str_starts_with(word, "-u") || str_starts_with(word, "-H")) || !word[length])
        return;
    OWNED char *option = mem_strndup(word, length);
    learn_option(option, word + length + is_long);
}

/* A word may be a whole line for a shell, whose commands need not all have run. */
static void learn_options_in(const char *line)
{
    static const char separators[] = " \t\r\n;&|\"'";
    OWNED char *copy = mem_strdup(line);
    const char *previous = "";
    for (char *rest, *word = strtok_r(copy, separators, &rest); word;
         previous = word, word = strtok_r(NULL, separators, &rest)) {
        learn_option(previous, word);
        learn_joined_option(word);
    }
}

void secrets_learn_argument(const char *previous, const char *word)
{
    static const char *const schemes[] = {"Bearer ", "Authorization: Basic ", "Authorization: token "};
    learn_settings_in(word, IN_AN_ARGUMENT);
    learn_option(previous, word);
    learn_joined_option(word);
    const char *sign = strchr(word, '=');
    if (sign && *word == '-' && strpbrk(sign, " \"'"))
        learn_setting(word, (size_t)(sign - word), sign + 1, IN_AN_ARGUMENT);
    if (!strchr(word, ' '))
        return;
    learn_options_in(word);
    for (size_t i = 0; i < COUNT_OF(schemes); i++) {
        for (const char *token = word; (token = strcasestr(token, schemes[i]));) {
            token += strlen(schemes[i]);
            add_secret(token, strcspn(token, " \t\r\n\"'"), IN_AN_ARGUMENT);
        }
    }
}

static void learn_own(void)
{
    for (char **entry = environ; *entry; entry++) {
        OWNED char *name = mem_strndup(*entry, strcspn(*entry, "="));
        if ((*entry)[strlen(name)] == '=')
            secrets_learn(name, *entry + strlen(name) + 1);
    }
}

static void mask(char *bytes, size_t length, const StringList *known)
{
    if (length == 0)
        return;
    pthread_once(&own_are_learned, learn_own);
    /* One secret may hold another, so all are looked for in the bytes as they were. */
    SCOPED(str_free) Str copy = {0};
    str_append(&copy, bytes, length);
    for (size_t at = 0, found; (found = find_password(&at, copy.data, length)) > 0; at += found)
        memset(bytes + at, '*', found);
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < known->count; i++) {
        size_t size = strlen(known->items[i]);
        for (const char *at = copy.data;
             (at = memmem(at, length - (size_t)(at - copy.data), known->items[i], size)); at += size)
            memset(bytes + (at - copy.data), '*', size);
    }
    pthread_mutex_unlock(&lock);
}

void secrets_mask(char *bytes, size_t length)
{
    mask(bytes, length, &secrets);
}

void secrets_mask_identity(char *bytes, size_t length)
{
    mask(bytes, length, &secrets_of_variables);
}

char *secrets_masked(const char *bytes, size_t length)
{
    Str copy = {0};
    str_append(&copy, length > 0 ? bytes : "", length);
    secrets_mask(copy.data, copy.length);
    return str_detach(&copy);
}

void secrets_mask_output(Str *output)
{
    secrets_mask(output->data, output->length);
    pthread_mutex_lock(&lock);
    for (size_t i = 0; i < secrets.count; i++) {
        for (size_t size = strlen(secrets.items[i]); size >= SHORTEST_MASKED_START; size--) {
            if (size <= output->length &&
                memcmp(output->data + output->length - size, secrets.items[i], size) == 0)
                memset(output->data + output->length - size, '*', size);
        }
    }
    pthread_mutex_unlock(&lock);
}

size_t secrets_safe_cut(const Str *text, size_t at)
{
    size_t start = at > LONGEST_SECRET_AT_A_CUT ? at - LONGEST_SECRET_AT_A_CUT : 0;
    size_t end = text->length - at > LONGEST_SECRET_AT_A_CUT ? at + LONGEST_SECRET_AT_A_CUT : text->length;
    SCOPED(str_free) Str around = {0};
    str_append(&around, str_text(text) + start, end - start);
    secrets_mask(around.data, around.length);
    while (at < end && around.data[at - start] == '*')
        at++;
    return at;
}
