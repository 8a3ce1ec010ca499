# frozen_string_literal: true

require 'json'
require_relative 'refusal'

module Chessistics
  # Typed values of a JSON object. Any other JSON value counts as an object with no keys.
  class Fields
    MAX_NAME = 40

    # The source is JSON if it starts with a brace, or else a file's path.
    def self.load(source)
      text = (source.start_with?('{') ? source.dup : read(source)).force_encoding(Encoding::UTF_8)
      raise Refusal, 'bad JSON' unless text.valid_encoding?

      new(JSON.parse(text))
    rescue JSON::ParserError
      raise Refusal, 'bad JSON'
    end

    def self.read(path)
      File.open(path, 'rb', &:read)
    rescue SystemCallError, ArgumentError
      raise Refusal, 'cannot read the file'
    end
    private_class_method :read

    def initialize(value)
      @values = Hash.try_convert(value) || {}
    end

    def [](key) = @values[key]
    def key?(key) = @values.key?(key)
    def object(key) = Fields.new(self[key])
    def objects(key) = list(key).map { |value| Fields.new(value) }
    def reject(key) = raise(Refusal, "bad #{key}")

    # An absent list is empty.
    def list(key) = key?(key) ? Array.try_convert(self[key]) || reject(key) : []

    def integer(key, range)
      range.find { |number| number == self[key] } || reject(key)
    end

    def text(key, most_bytes = MAX_NAME, pattern: /\A[^\x00-\x1f]+\z/)
      value = String.try_convert(self[key]) || reject(key)
      reject(key) unless value.valid_encoding? && value.bytesize <= most_bytes
      pattern.match?(value) ? value : reject(key)
    end
  end
end
