# frozen_string_literal: true

require_relative 'model'
require_relative 'piece'
require_relative 'point'
require_relative 'refusal'
require_relative 'terrain'

module Chessistics
  # The state of a game, and the player's edits to it. `dup` takes a snapshot.
  class Game
    # The stock has a count for each model that is unlocked. Pieces are by priority.
    attr_reader :terrain, :stock, :pieces, :mission, :missions
    attr_accessor :turn, :paused, :completed

    def initialize(missions, terrain = Terrain.new(0, 0))
      @missions = missions
      @terrain = terrain
      @stock = {}
      @pieces = []
      @paused = true
      @turn = @mission = @completed = @last_id = 0
    end

    def initialize_copy(original)
      super
      @terrain = terrain.copy
      @stock = stock.dup
      @pieces = pieces.map(&:dup)
    end

    def mission_complete? = completed == mission
    def piece_at(point) = pieces.find { |piece| piece.at == point }

    def start_mission(patch, added)
      @mission += 1
      @terrain = terrain.patched(patch, mission)
      stock.merge!(added) { |_model, old, more| old + more }
    end

    # Returns the new piece's number.
    def place(model, route)
      raise Refusal, 'the piece is locked' unless stock.key?(model)
      raise Refusal, 'the stock is empty' if stock.fetch(model).zero?

      put(Piece.new(@last_id + 1, model, route))
      stock[model] = stock.fetch(model) - 1
      @last_id += 1
    end

    # Returns the old route.
    def move(id, route)
      piece = find_piece(id)
      put(Piece.new(id, piece.model, route))
      piece.route
    end

    def remove(id)
      piece = find_piece(id)
      pieces.delete(piece)
      stock[piece.model] = stock.fetch(piece.model) + 1
    end

    private

    def find_piece(id) = pieces.find { |piece| piece.id == id } || raise(Refusal, 'no such piece')

    def put(piece)
      check_route(piece.model, piece.route)
      others = pieces.reject { |other| other.id == piece.id }
      raise Refusal, 'the cell is occupied' if others.map(&:at).include?(piece.at)

      @pieces = by_priority(others << piece)
    end

    def by_priority(list) = list.sort_by { |piece| [-piece.model.rank, piece.id] }

    def check_route(model, route)
      raise Refusal, 'the piece does not move so' unless model.moves?(route)

      path = model.leaps? ? [route.start, route.finish] : route.line
      raise Refusal, 'the route is blocked' if path.any? { |point| terrain.blocked?(point) }
    end
  end
end
