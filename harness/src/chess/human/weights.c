/*
 * The file is MAGIC, the version, the blocks, and the FNV-1a hash of all before it. The version and the hash
 * are four bytes, the lowest first. A block is a byte that gives its step, and WEIGHT_BLOCK signed bytes that
 * count steps.
 */
#include "chess/human/weights.h"

#include "base/assets.h"
#include "base/file.h"

#include <math.h>
#include <string.h>

static const char MAGIC[] = "plybench human\r\n", BUILT_IN[] = "harness/src/chess/data/human.weights";

enum {
    WEIGHTS_VERSION = 2,
    MAGIC_SIZE = sizeof MAGIC - 1,
    WORD_SIZE = 4,
    HEADER_SIZE = MAGIC_SIZE + WORD_SIZE,
    MOST_STEPS = 127,
    FILE_LIMIT = 16 << 20
};

static float step_of(int code)
{
    return exp2f((float)code / 12 - 20);
}

static uint32_t hash_of(const char *bytes, size_t length)
{
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * 16777619U;
    return hash;
}

static void put_word(Str *out, uint32_t word)
{
    for (int i = 0; i < WORD_SIZE; i++)
        str_putc(out, (char)(word >> 8 * i));
}

static uint32_t word_at(const char *bytes)
{
    uint32_t word = 0;
    for (int i = 0; i < WORD_SIZE; i++)
        word |= (uint32_t)(unsigned char)bytes[i] << 8 * i;
    return word;
}

static void put_block(Str *out, const float *weights)
{
    float largest = 0;
    for (int i = 0; i < WEIGHT_BLOCK; i++)
        largest = fmaxf(largest, fabsf(weights[i]));
    int code = (int)fminf(fmaxf(ceilf(12 * log2f(largest / MOST_STEPS / step_of(0))), 0), UINT8_MAX);
    str_putc(out, (char)code);
    float step = step_of(code);
    for (int i = 0; i < WEIGHT_BLOCK; i++)
        str_putc(out, (char)lrintf(fminf(fmaxf(weights[i] / step, -MOST_STEPS), MOST_STEPS)));
}

void weights_encode(Str *out, const HumanModel *model)
{
    size_t start = out->length;
    str_puts(out, MAGIC);
    put_word(out, WEIGHTS_VERSION);
    for (const Network *network = model->networks; network < model->networks + PART_COUNT; network++)
        for (size_t i = 0; i < network->size; i += WEIGHT_BLOCK)
            put_block(out, network->weights + i);
    put_word(out, hash_of(out->data + start, out->length - start));
}

int weights_decode(HumanModel *out, const char *bytes, size_t length, Error *error)
{
    if (length < HEADER_SIZE || memcmp(bytes, MAGIC, MAGIC_SIZE) != 0)
        return error_set(error, "this is not a file of weights; plybench human train writes one");
    if (word_at(bytes + MAGIC_SIZE) != WEIGHTS_VERSION)
        return error_set(error,
                         "these weights are for version %u of the model, and this is version %d; train again",
                         word_at(bytes + MAGIC_SIZE), WEIGHTS_VERSION);
    *out = human_model_create();
    size_t expected = HEADER_SIZE + WORD_SIZE;
    for (ModelPart part = 0; part < PART_COUNT; part++)
        expected += out->networks[part].size / WEIGHT_BLOCK * (WEIGHT_BLOCK + 1);
    if (length != expected)
        return error_set(error, "the file is %s: it has %zu bytes, and weights have %zu; copy it again",
                         length < expected ? "cut short" : "too long", length, expected);
    if (word_at(bytes + length - WORD_SIZE) != hash_of(bytes, length - WORD_SIZE))
        return error_set(error, "the file is damaged: its checksum is wrong; copy it again");
    const char *next = bytes + HEADER_SIZE;
    for (Network *network = out->networks; network < out->networks + PART_COUNT; network++)
        for (size_t block = 0; block < network->size; block += WEIGHT_BLOCK) {
            float step = step_of((unsigned char)*next++);
            for (size_t i = 0; i < WEIGHT_BLOCK; i++)
                network->weights[block + i] = step * (float)(signed char)*next++;
        }
    return 0;
}

int weights_load(HumanModel *out, const char *path, Error *error)
{
    if (!path) {
        const Asset *asset = asset_find(BUILT_IN);
        return asset ? weights_decode(out, asset->bytes, asset->length, error)
                     : error_set(error, "plybench was built without %s; give --weights", BUILT_IN);
    }
    SCOPED(str_free) Str bytes = {0};
    if (file_read(&bytes, path, FILE_LIMIT, error) < 0)
        return -1;
    return weights_decode(out, str_text(&bytes), bytes.length, error) < 0 ? error_prefix(error, "%s", path)
                                                                          : 0;
}
