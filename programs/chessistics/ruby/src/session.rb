# frozen_string_literal: true

require_relative 'game'

module Chessistics
  # The game in progress, and what `undo` goes back to.
  class Session
    MAX_UNDOS = 100
    FIRST_SIDE = 8

    attr_reader :game

    def initialize
      @game = Game.new(0, Terrain.new(FIRST_SIDE, FIRST_SIDE))
      @history = []
    end

    # Drops the game and its history for a new one.
    def restart(missions)
      @history.clear
      @game = Game.new(missions)
    end

    # Makes a change that `undo` can take back.
    def edit
      earlier = game.dup
      result = yield game
      @history = (@history << earlier).last(MAX_UNDOS)
      result
    end

    def undo
      @game = @history.pop || raise(Refusal, 'nothing to undo')
    end
  end
end
