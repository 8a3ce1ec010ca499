# frozen_string_literal: true

require_relative 'fen'
require_relative 'simple_eval'

module Chess
  # The game in progress and the evaluation in use.
  class Session
    # @dynamic board, board=, evaluator, evaluator=, finished, finished=
    attr_accessor :board, :evaluator, :finished

    def initialize
      @board = Fen.parse(Fen::START)
      @evaluator = SimpleEval
      @finished = false
    end
  end

  # A command word. Its action takes the session and the arguments. It returns the reply, if there
  # is one, or raises InputError before it changes anything.
  class Command
    # @dynamic usage, argument_counts, action
    attr_reader :usage, :argument_counts, :action

    def initialize(usage, argument_counts, action)
      @usage = usage
      @argument_counts = argument_counts
      @action = action
    end

    def name = usage.split[0]
  end

  # What an optional feature adds: commands, and flags that set up the session.
  Feature = Struct.new(:commands, :flags)
end
