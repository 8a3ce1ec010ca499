# frozen_string_literal: true

require_relative 'commands'
require_relative 'session'

module Chessistics
  # The line protocol.
  class Interpreter
    WORD = /[^ \t\r\n]+/
    TRIMMED = /[^ \t\r\n](?:.*[^ \t\r\n])?/m

    def initialize(features)
      session = Session.new
      @sets = [*features.map { |feature| feature.new(session) }, CoreCommands.new(session), self]
      @finished = false
    end

    def usages = %w[help quit]
    def help = @sets.flat_map(&:usages)

    def quit
      @finished = true
      []
    end

    # Answers lines until `quit` or the end of input.
    def serve(input, output)
      until @finished || (line = input.gets).nil?
        respond(line.to_s).each { |reply| output.puts(reply) }
        output.flush
      end
    end

    # Returns the lines of the reply.
    def respond(line)
      _blanks, name, rest = line.b.partition(WORD)
      name.empty? || name.start_with?('#') ? [] : run(name, rest)
    rescue Refusal => e
      ["error: #{e.message}"]
    end

    private

    def run(name, rest)
      usage = help.find { |each| each[WORD] == name }
      raise Refusal, 'unknown command; help lists them' unless usage

      words = rest.scan(usage.end_with?(' SOURCE') ? TRIMMED : WORD)
      raise Refusal, "usage: #{usage}" unless words.size == usage.count(' ')

      @sets.find { |set| set.usages.include?(usage) }.public_send(name, *words)
    end
  end
end
