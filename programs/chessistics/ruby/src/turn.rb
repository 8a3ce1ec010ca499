# frozen_string_literal: true

module Chessistics
  # One turn: produce, transfer, move, resolve collisions, check the mission.
  class Turn
    # A transfer is [cargo, from, to]. Each piece that lost maps to the one that stayed, if any.
    attr_reader :transfers, :losses

    def self.play(game) = new(game).tap(&:play)

    def initialize(game)
      @game = game
      @pieces = game.pieces
      @buildings = game.terrain.buildings
      @transfers = []
      @losses = {}
      @completed_mission = false
    end

    def completed_mission? = @completed_mission

    def play
      @game.turn += 1
      # Cargo passes once a turn, so only these may give.
      loaded = @pieces.select(&:cargo)
      @buildings.each { |building| produce(building) unless building.demand? }
      loaded.each { |piece| give(piece) }
      @pieces.each(&:advance)
      resolve_collisions
      check_mission
    end

    private

    def produce(production)
      takers = @pieces.select { |piece| piece.cargo.nil? && piece.at.touches?(production.at) }
      serve(production, takers.first(production.amount))
    end

    def serve(production, takers)
      production.held = production.amount - takers.size
      takers.each do |piece|
        piece.receive(production.cargo)
        transfers << [production.cargo, production.at, piece.at]
      end
    end

    def give(giver)
      cargo = giver.cargo
      taker = taker_for(giver)
      return unless cargo && taker

      taker.receive(cargo, giver)
      giver.unload
      transfers << [cargo, giver.at, taker.at]
    end

    def taker_for(giver)
      @buildings.find { |demand| demand.at.touches?(giver.at) && demand.takes_from?(giver) } ||
        @pieces.find { |piece| piece.at.touches?(giver.at) && piece.takes_from?(giver) }
    end

    def resolve_collisions
      winners = @pieces.group_by(&:at).transform_values { |sharing| winner_of(sharing) }
      @pieces.each { |piece| losses[piece] = winners[piece.at] unless winners[piece.at] == piece }
      return_losers
    end

    def return_losers
      losses.each_key { |piece| @game.remove(piece.id) }
      @game.paused = true unless losses.empty?
    end

    def winner_of(sharing)
      sharing.first unless sharing.at(1)&.model&.rank == sharing.fetch(0).model.rank
    end

    def check_mission
      return if @game.mission_complete?

      goals = @buildings.select { |building| building.demand? && building.mission == @game.mission }
      @completed_mission = goals.all? { |demand| demand.held >= demand.amount }
      @game.completed += 1 if @completed_mission
    end
  end
end
