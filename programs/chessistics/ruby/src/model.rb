# frozen_string_literal: true

module Chessistics
  # A kind of piece at a level. There is one object for each, so models compare by identity.
  class Model
    STATUS = { 'pawn' => 1, 'knight' => 3, 'bishop' => 3, 'rook' => 5, 'queen' => 9 }.freeze
    LEVELS = (1..3)

    attr_reader :kind, :level, :rank

    def self.find(kind, level = 1) = ALL.find { |model| model.kind == kind && model.level == level }

    def initialize(kind, level)
      @kind = kind
      @level = level
      @rank = (STATUS.fetch(kind) * LEVELS.end) + level
    end

    def at_level(other) = ALL.fetch((STATUS.keys.index(kind).to_i * LEVELS.end) + other - 1)
    def leaps? = kind == 'knight'
    def symbol = "#{leaps? ? 'N' : kind.chr.upcase}#{level}"
    def to_s = "#{kind} #{level}"

    # Whether the route is one move on an empty board.
    def moves?(route)
      case kind
      when 'pawn' then route.across + route.down == 1
      when 'knight' then route.across * route.down == 2
      else route.length.between?(1, level) && slides?(route)
      end
    end

    ALL = STATUS.keys.flat_map { |kind| LEVELS.map { |level| new(kind, level) } }.freeze

    private

    def slides?(route)
      (route.straight? && kind != 'bishop') || (route.diagonal? && kind != 'rook')
    end
  end
end
