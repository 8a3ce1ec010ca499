# frozen_string_literal: true

require_relative 'geometry'
require_relative 'pieces'

module Chess
  # Attacked squares, found by looking outward from the square.
  module Attacks
    SLIDERS = [BISHOP, ROOK].freeze

    def self.attacked?(squares, square, attacker)
      enemy = attacker << COLOUR_SHIFT
      stands_on?(squares, Geometry::PAWN_ATTACKS[attacker ^ 1][square], enemy | PAWN) ||
        stands_on?(squares, Geometry::KNIGHT_STEPS[square], enemy | KNIGHT) ||
        stands_on?(squares, Geometry::KING_STEPS[square], enemy | KING) ||
        SLIDERS.any? { |kind| slides_to?(squares, square, enemy, kind) }
    end

    def self.in_check?(board, colour) = attacked?(board.squares, board.kings[colour], colour ^ 1)

    def self.stands_on?(squares, origins, piece) = origins.any? { |from| squares[from] == piece }

    def self.slides_to?(squares, square, enemy, kind)
      Geometry::RAYS[kind][square].any? do |ray|
        step = ray.index { |origin| squares[origin] != EMPTY }
        !step.nil? && slides_as?(squares[ray[step]], enemy, kind)
      end
    end

    # `enemy` is a colour, shifted as in a piece. A queen slides as both bishop and rook.
    def self.slides_as?(piece, enemy, kind) = piece == enemy | kind || piece == enemy | QUEEN

    private_class_method :stands_on?, :slides_to?
  end

  # What binds the side to move: the line of each check, and of each pin by the pinned piece's
  # square. A line runs from beside the king up to and onto the attacker.
  class Threats
    # @dynamic checks, pins
    attr_reader :checks, :pins

    def initialize(board)
      @squares = board.squares
      @us = board.turn
      @enemy = (@us ^ 1) << COLOUR_SHIFT
      @checks = []
      @pins = {}
      look_from(board.kings[@us])
    end

    private

    def look_from(king)
      add_step_checks(Geometry::PAWN_ATTACKS[@us][king], @enemy | PAWN)
      add_step_checks(Geometry::KNIGHT_STEPS[king], @enemy | KNIGHT)
      Attacks::SLIDERS.each do |kind|
        Geometry::RAYS[kind][king].each { |ray| follow(ray, kind) }
      end
    end

    def add_step_checks(origins, piece)
      origins.each { |origin| @checks << [origin] if @squares[origin] == piece }
    end

    def follow(ray, kind)
      # @type var shield: square?
      shield = nil
      ray.each do |square|
        piece = @squares[square]
        next if piece == EMPTY

        add_line(ray, square, shield) if Attacks.slides_as?(piece, @enemy, kind)
        break if shield || piece >> COLOUR_SHIFT != @us

        shield = square
      end
    end

    def add_line(ray, attacker, shield)
      line = ray.take_while { |square| square != attacker } << attacker
      if shield
        @pins[shield] = line
      else
        @checks << line
      end
    end
  end
end
