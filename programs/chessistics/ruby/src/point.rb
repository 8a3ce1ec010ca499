# frozen_string_literal: true

module Chessistics
  # A cell's place. There is one object for each, so points compare by identity.
  class Point
    MAX_SIDE = 16

    attr_reader :col, :row

    def self.[](col, row) = ALL.fetch((row * MAX_SIDE) + col)

    def initialize(col, row)
      @col = col
      @row = row
    end

    def touches?(other) = (col - other.col).abs + (row - other.row).abs == 1
    def inside?(width, height) = col < width && row < height
    def step_towards(other) = Point[col + (other.col <=> col), row + (other.row <=> row)]
    def reading_order = (row * MAX_SIDE) + col
    def to_s = "#{col} #{row}"

    ALL = Array.new(MAX_SIDE * MAX_SIDE) { |index| new(index % MAX_SIDE, index / MAX_SIDE) }.freeze
  end

  # The two cells between which a piece shuttles.
  class Route
    attr_reader :start, :finish

    def initialize(start, finish)
      @start = start
      @finish = finish
    end

    def across = (finish.col - start.col).abs
    def down = (finish.row - start.row).abs
    def length = [across, down].max
    def straight? = across.zero? || down.zero?
    def diagonal? = across == down
    def to_s = "#{start} #{finish}"

    # Every cell of a straight or diagonal route.
    def line
      cells = [start]
      cells << cells.fetch(-1).step_towards(finish) until cells.last == finish
      cells
    end
  end
end
