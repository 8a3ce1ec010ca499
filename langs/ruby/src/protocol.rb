# frozen_string_literal: true

require_relative 'commands'
require_relative 'errors'
require_relative 'session'

module Chess
  # The line protocol: a session, with the core commands and those of the given features.
  class Engine
    def initialize(features)
      commands = Commands::CORE + features.flat_map(&:commands)
      commands << Command.new('help', [0], method(:help))
      @commands = commands.to_h { |command| [command.name, command] }
      @flags = features.flat_map { |feature| feature.flags.to_a }.to_h
      @session = Session.new
    end

    # Acts on a command-line flag, or raises InputError.
    def apply_flag(flag)
      # @type var action: _Flag
      action = @flags.fetch(flag) do
        known = @flags.empty? ? 'none' : @flags.keys.join(', ')
        raise InputError, "unknown flag; this build takes #{known}"
      end
      action.call(@session)
    end

    # The reply to a line, or nil for a blank line and for `quit`.
    def respond(line)
      # Commands are ASCII. Read as bytes, anything else is valid text that matches nothing.
      name, *arguments = line.b.chomp.split(/[ \t]/).reject(&:empty?)
      run(name.downcase, arguments) if name
    rescue InputError => e
      "ERROR: #{e.message}"
    end

    # Answers lines until `quit` or the end of input.
    def serve(input, output)
      input.each_line do |line|
        reply = respond(line)
        output.puts(reply) if reply
        output.flush
        break if @session.finished
      end
    end

    private

    def run(name, arguments)
      # @type var command: Command
      command = @commands.fetch(name) { raise InputError, 'unknown command; `help` lists them' }
      unless command.argument_counts.include?(arguments.size)
        raise InputError, "wrong number of arguments; usage: #{command.usage}"
      end

      command.action.call(@session, *arguments)
    end

    def help(_session) = "COMMANDS: #{@commands.values.map(&:usage).join(', ')}"
  end
end
