# frozen_string_literal: true

module Chessistics
  # A piece on the board, and the cargo that it carries.
  class Piece
    attr_reader :id, :model, :route, :at, :cargo

    def initialize(id, model, route)
      @id = id
      @model = model
      @route = route
      @at = route.start
    end

    def takes_from?(giver) = cargo.nil? && giver.came_from != id
    def unload = @cargo = nil
    def advance = @at = at == route.start ? route.finish : route.start
    def symbol = "#{model.symbol}#{cargo&.chr}"
    def to_s = "#{id} #{model} at #{at}"

    def receive(cargo, giver = nil)
      @cargo = cargo
      @came_from = giver&.id
    end

    protected

    attr_reader :came_from
  end
end
